package dev.statespace.internal.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A queue of references in short arrays, which die young. The objects themselves are not charged.
 */
public final class ObjectQueue {
  private static final int FIRST_LENGTH = 32;
  private static final int LONGEST = 1024;
  private static final int REFERENCE_BYTES = 4;

  private final Budget budget;
  private final Deque<@Nullable Object[]> waiting = new ArrayDeque<>();
  private @Nullable Object[] head = {};
  private @Nullable Object[] tail = {};
  private int read;
  private int written;

  /** Keeps {@link #prefetch} from being compiled away. */
  int prefetched;

  /** An empty queue. */
  public ObjectQueue(Budget budget) {
    this.budget = budget;
  }

  public void add(@Nullable Object object) {
    if (written == tail.length) {
      int length = Math.min(LONGEST, Math.max(FIRST_LENGTH, 2 * tail.length));
      budget.charge((long) length * REFERENCE_BYTES);
      tail = new Object[length];
      waiting.add(tail);
      written = 0;
    }
    tail[written++] = object;
  }

  /** Copies the oldest, of which there must be so many. */
  public @Nullable Object[] peek(int count) {
    @Nullable Object[] oldest = new Object[count];
    int copied = Math.min(count, head.length - read);
    System.arraycopy(head, read, oldest, 0, copied);
    for (Iterator<@Nullable Object[]> later = waiting.iterator(); copied < count; ) {
      @Nullable Object[] chunk = later.next();
      int length = Math.min(count - copied, chunk.length);
      System.arraycopy(chunk, 0, oldest, copied, length);
      copied += length;
    }
    return oldest;
  }

  /** Takes the oldest, of which there must be one. */
  public @Nullable Object remove() {
    if (read == head.length) {
      budget.charge((long) -head.length * REFERENCE_BYTES);
      head = waiting.remove();
      read = 0;
    }
    Object object = head[read];
    head[read++] = null;
    return object;
  }

  /** Reads up to so many of the oldest objects, so that their cache misses overlap. */
  public void prefetch(int count) {
    int found = 0;
    for (int at = read, end = Math.min(head.length, read + count); at < end; at++) {
      found += head[at] instanceof String ? 1 : 0;
    }
    prefetched = found;
  }
}
