package dev.statespace.internal.store;

import java.util.function.IntPredicate;

/**
 * A radix heap of ids (Ahuja, Mehlhorn, Orlin and Tarjan, 1990). Ids whose key is beyond a horizon
 * wait in unsorted lists, by the highest digit in which the key differs from the horizon. Those on
 * it are a stack, and the few before it are in a binary heap, so keys may come in any order.
 */
final class RadixHeap {
  private static final int DIGIT_BITS = 6;
  private static final int LEVELS = 11;

  /** A list this short is cheaper to sort in the heap than to split again. */
  private static final int FEW = 8;

  private static final int NONE = 0;

  private final Budget budget;
  private final TieBreaker tieBreaker;
  private final MinHeap near;

  /** The ids on the horizon from 1, and their number at 0. */
  private int[] ties = {0};

  /** By level: a bit for each digit whose list is not empty. */
  private final long[] digitsInUse = new long[LEVELS];

  private int[] heads = {};

  // The waiting entries, from 1 on.
  private long[] keys = {};
  private int[] ids = {};
  private int[] next = {};
  private int used = 1;
  private int free = NONE;
  private int levelsInUse;
  private long horizon;

  RadixHeap(TieBreaker tieBreaker, Budget budget) {
    this.tieBreaker = tieBreaker;
    this.budget = budget;
    near = new MinHeap(budget);
  }

  void push(long key, int id) {
    if (key <= horizon) {
      pushWithinHorizon(key, id);
      return;
    }
    int entry = newEntry();
    keys[entry] = key;
    ids[entry] = id;
    file(entry, key);
  }

  /** The key of the id that {@link #peek} has just given. */
  long lowestKey() {
    return near.size() == 0 ? horizon : near.lowestKey();
  }

  int peek() {
    if (near.size() > 0) {
      return near.peek();
    }
    if (ties[0] == 0) {
      advance();
    }
    return near.size() > 0 ? near.peek() : ties[ties[0]];
  }

  /** Removes the id that {@link #peek} has just given. */
  void drop() {
    if (near.size() == 0) {
      ties[0]--;
    } else {
      near.drop();
    }
  }

  private void pushWithinHorizon(long key, int id) {
    if (key < horizon) {
      near.push(key, -tieBreaker.depth(id), id);
      return;
    }
    int size = ties[0] + 1;
    if (size == ties.length) {
      ties = budget.resize(ties, 2L * size + 16);
    }
    ties[0] = size;
    ties[size] = id;
  }

  private int newEntry() {
    int entry = free;
    if (entry != NONE) {
      free = next[entry];
      return entry;
    }
    if (used >= next.length) {
      long length = used + used / 2L + 256;
      keys = budget.resize(keys, length);
      ids = budget.resize(ids, length);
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
      lowest = Math.min(lowest, keys[entry]);
      highest = Math.max(highest, keys[entry]);
      count++;
    }
    horizon = count <= FEW ? highest : lowest;
    for (int entry = first; entry != NONE; ) {
      int following = next[entry];
      long key = keys[entry];
      if (key <= horizon) {
        pushWithinHorizon(key, ids[entry]);
        next[entry] = free;
        free = entry;
      } else {
        file(entry, key);
      }
      entry = following;
    }
    ties = tieBreaker.sorted(ties);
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

  /** It leaves out the few that are before the horizon. */
  void showUpcoming(IntPredicate wantsMore) {
    boolean more = BucketQueue.showStack(ties, wantsMore);
    for (int list = 0; more && list < heads.length; list++) {
      for (int entry = heads[list]; more && entry != NONE; entry = next[entry]) {
        more = wantsMore.test(ids[entry]);
      }
    }
  }
}
