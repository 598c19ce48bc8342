package dev.statespace.internal.store;

import java.util.Arrays;

/** A growing list of {@code byte}. */
public final class ByteColumn extends PagedList {
  /**
   * So long a page goes straight to the launcher's old generation, and takes fresh memory only
   * once. With its header it still fits in the smallest region of G1.
   */
  private static final int PAGE_BYTES = (1 << 20) - 64;

  private byte[][] pages = {new byte[0]};

  /** An empty list. */
  public ByteColumn(Budget budget) {
    super(budget);
  }

  /** Appends a value from 0 to 255. */
  public void add(int value) {
    int position = extend();
    pages[position / PAGE_BYTES][position % PAGE_BYTES] = (byte) value;
  }

  /** Appends the first values of an array, and gives the position of the first. */
  public int addAll(byte[] values, int count) {
    int first = extendBy(count);
    for (int done = 0; done < count; ) {
      int offset = (first + done) % PAGE_BYTES;
      int length = Math.min(count - done, PAGE_BYTES - offset);
      System.arraycopy(values, done, pages[(first + done) / PAGE_BYTES], offset, length);
      done += length;
    }
    return first;
  }

  /** The value at a position, from 0 to 255. */
  public int get(int position) {
    return pages[position / PAGE_BYTES][position % PAGE_BYTES] & 0xFF;
  }

  @Override
  int pageSize() {
    return PAGE_BYTES;
  }

  @Override
  void resizePage(int page, int length) {
    pages = withRoomFor(pages, page);
    byte[] old = page == 0 ? pages[0] : new byte[0];
    budget.charge(length - old.length);
    pages[page] = Arrays.copyOf(old, length);
  }
}
