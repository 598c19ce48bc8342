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

  /** Java 17 on x86 can shift only by one register, and freeing it costs more than this read. */
  private static final long[] BIT = new long[Long.SIZE];

  static {
    for (int place = 0; place < Long.SIZE; place++) {
      BIT[place] = 1L << place;
    }
  }

  private final DenseProblem problem;
  private final Expander costChecker;
  private final Budget budget;
  private final StateSet seen;
  private final long[] bits;
  private final Ancestry ancestry;
  private final byte[] newMoves = new byte[Layers.BLOCK];
  private final long[] parents = new long[Layers.BLOCK];
  private long[] fresh;
  private long parent;
  private int size;
  private int generated;

  /** A bit for each move so far, the last one lowest: whether its state was new. */
  private int wasNew;

  Sieve(
      DenseProblem problem,
      StateSet seen,
      long[] bits,
      Ancestry ancestry,
      Expander costChecker,
      Budget budget) {
    this.problem = problem;
    this.seen = seen;
    this.bits = bits;
    this.ancestry = ancestry;
    this.costChecker = costChecker;
    this.budget = budget;
    fresh = budget.resize(new long[0], FIRST_ROOM);
  }

  /** Appends the new children of the states at these positions. Gives the number generated. */
  int expand(int from, int to) {
    size = 0;
    generated = 0;
    int recorded = 0;
    seen.copyStates(from, to, parents);
    for (int i = 0; i < to - from; i++) {
      long state = parents[i];
      parent = state;
      wasNew = 0;
      try {
        problem.successors(state, this);
      } catch (RuntimeException | Error thrown) {
        throw Faults.whileExpanding(problem, new Packed(state), false, thrown);
      }
      newMoves[i] = (byte) wasNew;
      recorded += Integer.bitCount(wasNew & 0xFF);
    }
    int firstChild = seen.size();
    seen.appendMarked(fresh, size);
    if (recorded == size) {
      ancestry.addBlock(from, firstChild, newMoves, to - from);
    } else {
      ancestry.addBlock(from, firstChild);
    }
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
    wasNew <<= 1;
    long bit = BIT[(int) index & (Long.SIZE - 1)];
    if ((bits[word] & bit) == 0) {
      bits[word] |= bit;
      write(state);
      size++;
      wasNew++;
    }
  }

  /**
   * Where legality is hard to predict, so is newness, and this branches on neither. An illegal move
   * becomes the parent, which has been seen; every child is written, and only a new one is kept.
   */
  @Override
  public void addIf(boolean legal, long state, int move) {
    generated += legal ? 1 : 0;
    long child = legal ? state : parent;
    long index = problem.index(child);
    int word = wordOf(index, child);
    long before = bits[word];
    long bit = BIT[(int) index & (Long.SIZE - 1)];
    bits[word] = before | bit;
    write(child);
    int isNew = Long.bitCount(~before & bit);
    size += isNew;
    wasNew = 2 * wasNew + isNew;
  }

  private int wordOf(long index, long state) {
    if (index >>> 6 >= bits.length) {
      throw costChecker.space.outOfRange(state);
    }
    return (int) (index >>> 6);
  }

  private void write(long state) {
    // In this form the test is also the array's own bounds check.
    if (size < 0 || size >= fresh.length) {
      fresh = budget.resize(fresh, 2L * size);
    }
    fresh[size] = state;
  }
}
