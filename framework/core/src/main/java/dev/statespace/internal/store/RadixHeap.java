package dev.statespace.internal.store;

/**
 * A {@link MinHeap} that is kept tiny. Pairs whose key is beyond a horizon wait in unsorted lists,
 * by the highest digit in which the key differs from the horizon, and are sorted only as the search
 * nears them (Ahuja, Mehlhorn, Orlin and Tarjan, 1990). Keys may come in any order, but not below 0.
 */
final class RadixHeap {
  private static final int DIGIT_BITS = 6;
  private static final int LEVELS = 11;

  /** A list this short is cheaper to sort in the heap than to split again. */
  private static final int FEW = 8;

  private static final int NONE = 0;

  private final Budget budget;
  private final MinHeap near;

  /** By level: a bit for each digit whose list is not empty. */
  private final long[] digitsInUse = new long[LEVELS];

  private int[] heads = {};

  /** The waiting entries from 1 on, each a key and a value. */
  private long[] pairs = {};

  private int[] next = {};
  private int used = 1;
  private int free = NONE;
  private int levelsInUse;
  private long horizon;

  RadixHeap(Budget budget) {
    this.budget = budget;
    near = new MinHeap(budget);
  }

  void push(long key, long value) {
    if (key <= horizon) {
      near.push(key, value);
      return;
    }
    int entry = newEntry();
    pairs[2 * entry] = key;
    pairs[2 * entry + 1] = value;
    file(entry, key);
  }

  /** The heap that holds the lowest pair. There must be one. */
  MinHeap lowest() {
    if (near.isEmpty()) {
      advance();
    }
    return near;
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
    levelsInUse |= 1 << level;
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
        near.push(key, pairs[2 * entry + 1]);
        next[entry] = free;
        free = entry;
      } else {
        file(entry, key);
      }
      entry = following;
    }
  }

  private int takeLowestList() {
    int level = Integer.numberOfTrailingZeros(levelsInUse);
    long digits = digitsInUse[level];
    int list = level << DIGIT_BITS | Long.numberOfTrailingZeros(digits);
    digitsInUse[level] = digits & (digits - 1);
    if (digitsInUse[level] == 0) {
      levelsInUse ^= 1 << level;
    }
    int first = heads[list];
    heads[list] = NONE;
    return first;
  }
}
