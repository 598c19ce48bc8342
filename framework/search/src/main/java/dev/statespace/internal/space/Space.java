package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Numbering;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem whose states are {@code long} handles: equal states have equal handles. An exception
 * from the problem's code comes out as a {@link ProblemException} that names the state.
 *
 * <p>A space belongs to one thread.
 *
 * @param <S> the type of the states
 */
public abstract class Space<S extends State> implements Numbering {
  /** What {@link #translate} gives for a state that has no handle here. */
  public static final long ABSENT = -1;

  final Problem<S> problem;

  Space(Problem<S> problem) {
    this.problem = problem;
  }

  /** The fastest space that a problem's form allows. */
  @SuppressWarnings("unchecked") // Each form fixes S.
  public static <S extends State> Space<S> of(Problem<S> problem, Budget budget) {
    if (problem instanceof PackedProblem packed) {
      return (Space<S>) new PackedSpace(packed);
    }
    if (problem instanceof WideProblem wide) {
      return (Space<S>) new WideSpace(wide, budget);
    }
    return new ObjectSpace<>(problem, budget);
  }

  /** A state's handle. */
  public abstract long handleOf(S state);

  /** A handle's state. */
  public abstract S stateOf(long handle);

  /** The handle here of another space's state, or {@link #ABSENT}. It stores nothing. */
  public abstract long translate(Space<S> other, long handle);

  /** The number of states that it keeps because they do not fit in a handle. */
  public abstract int mark();

  /** Lets go of the states that came after a {@link #mark}; their handles will be used again. */
  public abstract void release(int mark);

  /** Whether a handle stands for its state in every space of this problem. */
  public abstract boolean isPortable(long handle);

  /**
   * Throws a {@link ProblemException} if a state has changed since it was given its handle. Call it
   * before claiming that there is no solution: it costs at most a hash for each object kept.
   */
  public void requireUnchanged() {}

  abstract boolean testGoal(long handle);

  abstract void listSuccessors(long handle, Moves moves);

  /** Lists the moves into a state through the object view, which any form has. */
  void listPredecessors(long handle, Moves moves) {
    feed(((Reversible<S>) problem).predecessors(stateOf(handle)), moves);
  }

  /** The heuristic as a function of handles. */
  PackedHeuristic onHandles(Heuristic<S> heuristic) {
    return handle -> heuristic.estimate(stateOf(handle));
  }

  /** A hash of a state that does not depend on its handle. */
  public final long hash(long handle) {
    return Records.hash(stateOf(handle));
  }

  /** The problem. */
  public final Problem<S> problem() {
    return problem;
  }

  /** The handles of the starts, or of the goals for a backward search. */
  public final long[] roots(boolean backward) {
    List<S> states = backward ? ((Reversible<S>) problem).goals() : problem.starts();
    long[] handles = new long[states.size()];
    for (int i = 0; i < handles.length; i++) {
      handles[i] = handleOf(states.get(i));
    }
    return handles;
  }

  /** Whether a state is a goal. */
  public final boolean isGoal(long handle) {
    try {
      return testGoal(handle);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", stateOf(handle), thrown);
    }
  }

  /** Lists the moves from a state. */
  public final void successors(long handle, Moves moves) {
    try {
      listSuccessors(handle, moves);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, stateOf(handle), false, thrown);
    }
  }

  /** Lists the moves into a state of a {@link Reversible} problem. */
  public final void predecessors(long handle, Moves moves) {
    try {
      listPredecessors(handle, moves);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, stateOf(handle), true, thrown);
    }
  }

  /** The error for an illegal estimate of a state that is one move from this one. */
  public final RuntimeException explain(long handle, boolean backward, BadEstimate bad) {
    return Faults.whileExpanding(problem, stateOf(handle), backward, bad);
  }

  /** The states of some handles, in a list that outlives this space. It may keep the array. */
  public List<S> statesOf(long[] handles) {
    List<S> states = new ArrayList<>(handles.length);
    for (long handle : handles) {
      states.add(stateOf(handle));
    }
    return states;
  }

  @Override
  public long index(long handle) {
    return handle;
  }

  @Override
  public final RuntimeException outOfRange(long handle) {
    return new ProblemException(
        "the index "
            + index(handle)
            + " is not from 0 to below indexSize() = "
            + indexSize()
            + Faults.at(problem, stateOf(handle)));
  }

  final void feed(List<Successor<S>> successors, Moves moves) {
    int move = 0;
    for (Successor<S> successor : successors) {
      moves.add(handleOf(successor.state()), move++, successor.cost());
    }
  }
}
