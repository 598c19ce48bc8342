package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Faults;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.StateSet;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;

/**
 * Breadth-first search's fast path for a dense problem: it marks each child in the flat set as the
 * problem adds it, and keeps only the new ones. With nothing between the problem's loop and the
 * bit, the JIT compiles them as one piece.
 */
final class Sieve implements Moves {
  /** Enough that it rarely grows: the JIT then leaves the growing out of the loop. */
  private static final int FIRST_ROOM = 1024;

  private final DenseProblem problem;
  private final Expander costChecker;
  private final Budget budget;
  private final StateSet seen;
  private final long[] bits;
  private long[] fresh;
  private long parent;
  private int size;
  private int generated;

  Sieve(DenseProblem problem, StateSet seen, long[] bits, Expander costChecker, Budget budget) {
    this.problem = problem;
    this.seen = seen;
    this.bits = bits;
    this.costChecker = costChecker;
    this.budget = budget;
    fresh = budget.resize(new long[0], FIRST_ROOM);
  }

  /** Appends the new children of the states at these positions. Gives the number generated. */
  int expand(int from, int to) {
    size = 0;
    generated = 0;
    for (int position = from; position < to; position++) {
      long state = seen.state(position);
      parent = state;
      try {
        problem.successors(state, this);
      } catch (RuntimeException | Error thrown) {
        throw Faults.whileExpanding(problem, new Packed(state), false, thrown);
      }
    }
    seen.appendMarked(fresh, size);
    return generated;
  }

  /** The states that the last {@link #expand} appended, at the front. */
  long[] fresh() {
    return fresh;
  }

  @Override
  public void add(long state, int move, double cost) {
    costChecker.encode(cost);
    add(state, move);
  }

  @Override
  public void add(long state, int move) {
    generated++;
    long index = problem.index(state);
    int word = wordOf(index, state);
    if ((bits[word] & 1L << index) == 0) {
      bits[word] |= 1L << index;
      write(state);
      size++;
    }
  }

  /**
   * Where legality is hard to predict, so is newness, and this branches on neither. An illegal move
   * becomes the parent, which has been seen; every child is written, and only a new one is kept.
   */
  @Override
  public void addIf(boolean legal, long state, int move) {
    int count = legal ? 1 : 0;
    generated += count;
    long child = parent ^ ((parent ^ state) & -count);
    long index = problem.index(child);
    int word = wordOf(index, child);
    long before = bits[word];
    bits[word] = before | 1L << index;
    write(child);
    size += (int) (~before >>> index) & 1;
  }

  private int wordOf(long index, long state) {
    if (index >>> 6 >= bits.length) {
      throw costChecker.space.outOfRange(state);
    }
    return (int) (index >>> 6);
  }

  private void write(long state) {
    if (size == fresh.length) {
      fresh = budget.resize(fresh, 2L * size);
    }
    fresh[size] = state;
  }
}
