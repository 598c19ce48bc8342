package dev.statespace.internal.strategy;

import dev.statespace.internal.store.Budget;

/** The children of one state that may be worth queueing, each with its move and its path's cost. */
final class Candidates {
  private static final int WORDS = 3;

  /** Enough that it rarely grows: the JIT then leaves the growing out of the loop. */
  private static final int FIRST_ROOM = 32;

  private final Budget budget;
  private long[] words;
  private int size;

  Candidates(Budget budget) {
    this.budget = budget;
    words = budget.resize(new long[0], WORDS * FIRST_ROOM);
  }

  /** Writes a child down, and keeps it if {@code kept} is 1 and not 0. */
  void add(long state, int move, long cost, int kept) {
    int at = WORDS * size;
    if (at == words.length) {
      words = budget.resize(words, 2L * at);
    }
    words[at] = state;
    words[at + 1] = move;
    words[at + 2] = cost;
    size += kept;
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  long state(int index) {
    return words[WORDS * index];
  }

  int move(int index) {
    return (int) words[WORDS * index + 1];
  }

  long cost(int index) {
    return words[WORDS * index + 2];
  }
}
