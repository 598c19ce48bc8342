package dev.statespace.internal.store;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The flat arrays that a batch's finished searches have left for later ones. An array is never
 * cleared: each search writes numbers above all that are in it.
 */
public final class Spares {
  /** An array in which no entry is above {@code highest}. */
  static final class Used {
    final int[] entries;
    final int highest;

    Used(int[] entries, int highest) {
      this.entries = entries;
      this.highest = highest;
    }
  }

  private final Deque<Used> arrays = new ArrayDeque<>();

  /** An array of this length, or null. One of another length is dropped, so that none pile up. */
  synchronized @Nullable Used take(long length) {
    Used used = arrays.pollLast();
    return used != null && used.entries.length == length ? used : null;
  }

  synchronized void leave(Used used) {
    arrays.addLast(used);
  }

  /** Lets go of every array. */
  public synchronized void clear() {
    arrays.clear();
  }
}
