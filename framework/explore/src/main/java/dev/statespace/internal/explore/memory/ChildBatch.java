package dev.statespace.internal.explore.memory;

import dev.statespace.ProblemException;
import dev.statespace.internal.space.Faults;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.Arrays;

/** One thread's batch of a dense problem's states, gathered to be looked up together. */
final class ChildBatch implements Moves {
  /** A batch of this size, with its indexes, stays in the first-level cache. */
  static final int BATCH = 512;

  private final DenseProblem problem;
  private final long indexSize;
  long[] states = new long[2 * BATCH];
  long[] indexes = new long[2 * BATCH];
  int size;
  long moves;
  long goals;

  ChildBatch(DenseProblem problem) {
    this.problem = problem;
    this.indexSize = problem.indexSize();
  }

  @Override
  public void add(long state, int move, double cost) {
    if (size == states.length) {
      grow();
    }
    states[size++] = state;
  }

  /** Empties the batch and zeroes its counts. */
  ChildBatch reset() {
    size = 0;
    moves = 0;
    goals = 0;
    return this;
  }

  void addStarts() {
    for (Packed start : problem.starts()) {
      add(start.bits(), 0, 0);
    }
  }

  /** Adds a state's successors, and counts it if it is a goal. */
  void addSuccessors(long state) {
    try {
      goals += problem.isGoal(state) ? 1 : 0;
      problem.successors(state, this);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal or successors", new Packed(state), thrown);
    }
  }

  /** Adds a state's predecessors, if the problem offers them. */
  void addPredecessors(long state) {
    try {
      if (problem instanceof PackedReversible reversible) {
        reversible.predecessors(state, this);
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "predecessors", new Packed(state), thrown);
    }
  }

  /** Finds the index of each state in the batch, and counts the batch as moves. */
  void index() {
    int at = 0;
    try {
      for (; at < size; at++) {
        long index = problem.index(states[at]);
        if (index < 0 || index >= indexSize) {
          throw outOfRange(states[at], index);
        }
        indexes[at] = index;
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "index", new Packed(states[at]), thrown);
    }
    moves += size;
  }

  /**
   * The state with an index. The two-bit way keeps nothing else of a state, so a {@code stateAt}
   * that does not undo {@code index} would give wrong counts unless it were caught here.
   */
  long stateAt(long index) {
    long state;
    long back;
    try {
      state = problem.stateAt(index);
      back = problem.index(state);
    } catch (RuntimeException | AssertionError thrown) {
      throw new ProblemException("stateAt(" + index + ") or its index failed: " + thrown, thrown);
    }
    if (back != index) {
      throw new ProblemException(
          "stateAt(" + index + ") gives a state whose index is " + back + ": it must undo index()");
    }
    return state;
  }

  private ProblemException outOfRange(long state, long index) {
    String rule = "the index " + index + " is not from 0 to below indexSize() = " + indexSize;
    return new ProblemException(rule + Faults.at(problem, new Packed(state)));
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * size);
    indexes = new long[states.length];
  }
}
