package dev.statespace.internal.store;

import java.util.function.IntPredicate;

/**
 * A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990), in the order of a {@link MinHeap}.
 * Entries whose key is beyond a horizon wait in unsorted lists, by the highest digit in which the
 * key differs from it. The others are in a small binary heap, so keys may come in any order.
 */
final class RadixHeap {
  private static final int DIGIT_BITS = 6;
  private static final int LEVELS = 11;

  /** So few entries are cheaper to sort in the binary heap than to share out among lists. */
  private static final int FEW = 16;

  /** A search with no more priorities than this needs no lists. */
  private static final int MOST_WITHOUT_LISTS = 256;

  private static final int NONE = 0;

  private final Budget budget;
  private final MinHeap near;

  /** By level: a bit for each digit whose list is not empty. */
  private final long[] digitsInUse = new long[LEVELS];

  private int[] heads = {};

  /** The waiting entries, from 2 on: each is its key, and then its rank and id. */
  private long[] pairs = {};

  /** By half an entry's place: the next in its list. */
  private int[] next = {};

  private int used = 1;
  private int free = NONE;
  private int waiting;
  private long horizon;

  RadixHeap(Budget budget) {
    this.budget = budget;
    near = new MinHeap(budget);
  }

  int size() {
    return near.size() + waiting;
  }

  void push(long key, int rank, int id) {
    if (waiting == 0 && near.size() < MOST_WITHOUT_LISTS) {
      horizon = near.size() == 0 ? key : Math.max(horizon, key);
    }
    if (key <= horizon) {
      near.push(key, rank, id);
      return;
    }
    int entry = newEntry();
    pairs[2 * entry] = key;
    pairs[2 * entry + 1] = (long) rank << Integer.SIZE | Integer.toUnsignedLong(id);
    waiting++;
    file(entry, key);
  }

  long lowestKey() {
    if (near.size() == 0) {
      advance();
    }
    return near.lowestKey();
  }

  /** Whether another entry has the key of the one that was just popped. */
  boolean hasTie(long key) {
    return near.size() > 0 && near.lowestKey() == key;
  }

  /** Removes the first entry, once {@link #lowestKey} or {@link #hasTie} has shown it. */
  int pop() {
    return near.pop();
  }

  private int newEntry() {
    int entry = free;
    if (entry != NONE) {
      free = next[entry];
      return entry;
    }
    if (used >= next.length) {
      long length = used + used / 2L + 256;
      pairs = budget.resize(pairs, 2 * length);
      next = budget.resize(next, length);
      heads = budget.resize(heads, LEVELS << DIGIT_BITS);
    }
    return used++;
  }

  private void file(int entry, long key) {
    int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros(key ^ horizon)) / DIGIT_BITS;
    int digit = (int) (key >>> (level * DIGIT_BITS)) & (Long.SIZE - 1);
    int list = level << DIGIT_BITS | digit;
    next[entry] = heads[list];
    heads[list] = entry;
    digitsInUse[level] |= 1L << digit;
  }

  /** Moves the horizon into the lowest list, and shares that list's entries out again. */
  private void advance() {
    int first = takeLowestList();
    long lowest = Long.MAX_VALUE;
    long highest = 0;
    int count = 0;
    for (int entry = first; entry != NONE; entry = next[entry]) {
      lowest = Math.min(lowest, pairs[2 * entry]);
      highest = Math.max(highest, pairs[2 * entry]);
      count++;
    }
    horizon = count <= FEW ? highest : lowest;
    for (int entry = first; entry != NONE; ) {
      int following = next[entry];
      long key = pairs[2 * entry];
      if (key <= horizon) {
        near.push(key, (int) (pairs[2 * entry + 1] >> Integer.SIZE), (int) pairs[2 * entry + 1]);
        next[entry] = free;
        free = entry;
        waiting--;
      } else {
        file(entry, key);
      }
      entry = following;
    }
  }

  private int takeLowestList() {
    int level = 0;
    while (digitsInUse[level] == 0) {
      level++;
    }
    int list = level << DIGIT_BITS | Long.numberOfTrailingZeros(digitsInUse[level]);
    digitsInUse[level] &= digitsInUse[level] - 1;
    int first = heads[list];
    heads[list] = NONE;
    return first;
  }

  /** Shows the ids roughly in order, while more are wanted. */
  void showUpcoming(IntPredicate wantsMore) {
    boolean more = near.showInOrder(wantsMore);
    for (int list = 0; more && list < heads.length; list++) {
      for (int entry = heads[list]; more && entry != NONE; entry = next[entry]) {
        more = wantsMore.test((int) pairs[2 * entry + 1]);
      }
    }
  }
}
