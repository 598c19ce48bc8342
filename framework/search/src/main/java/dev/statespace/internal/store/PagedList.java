package dev.statespace.internal.store;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import java.util.Arrays;

/**
 * A list that grows by pages, so that it never copies much or holds much unused room. The first
 * page starts small and grows, so that a short list is cheap.
 */
abstract class PagedList {
  static final int PAGE_BITS = 15;
  static final int PAGE_SIZE = 1 << PAGE_BITS;
  static final int PAGE_MASK = PAGE_SIZE - 1;
  private static final int FIRST_LENGTH = PAGE_SIZE >> 10;
  private static final int GROWTH = 2;

  final Budget budget;
  private int size;
  private int capacity;

  PagedList(Budget budget) {
    this.budget = budget;
  }

  /** The number of entries. */
  public final int size() {
    return size;
  }

  /** Drops the entries from this position on, and keeps their room. */
  public final void truncate(int newSize) {
    size = newSize;
  }

  final int capacity() {
    return capacity;
  }

  /** Makes room for one more entry and gives its position. */
  final int extend() {
    if (size == capacity) {
      grow();
    }
    return size++;
  }

  /** Makes room for more entries and gives the position of the first. */
  final int extendBy(int count) {
    while (capacity - size < count) {
      grow();
    }
    size += count;
    return size - count;
  }

  int pageSize() {
    return PAGE_SIZE;
  }

  /** Creates or lengthens a page. */
  abstract void resizePage(int page, int length);

  static <T> T[] withRoomFor(T[] pages, int page) {
    return page < pages.length ? pages : Arrays.copyOf(pages, 2 * page + 1);
  }

  private void grow() {
    int pageSize = pageSize();
    if (capacity > Integer.MAX_VALUE - pageSize) {
      throw new Stop(Limit.MEMORY);
    }
    int page = capacity / pageSize;
    int length =
        page > 0 ? pageSize : Math.min(pageSize, Math.max(FIRST_LENGTH, GROWTH * capacity));
    resizePage(page, length);
    capacity = page * pageSize + length;
  }
}
