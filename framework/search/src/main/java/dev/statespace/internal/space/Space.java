package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.keys.Interner;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Numbering;
import dev.statespace.packed.PackedHeuristic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A problem whose states are {@code long} handles: equal states have equal handles. A handle of a
 * packed or a wide problem is all there is to its state. Any other is only a key, and travels with
 * the object that the rules made, since nothing is ever rebuilt from a key.
 *
 * <p>An exception from the problem's code comes out as a {@link ProblemException} that names the
 * state. A space belongs to one thread.
 *
 * @param <S> the type of the states
 */
public abstract class Space<S extends State> implements Numbering {
  /** What {@link #translate} gives for a state that has no handle here. */
  public static final long ABSENT = Interner.ABSENT;

  final Problem<S> problem;
  final ObjectRules<S> rules;

  Space(ObjectRules<S> rules) {
    this.rules = rules;
    problem = rules.problem;
  }

  /** Whether a handle needs an object beside it. */
  public boolean hasObjects() {
    return false;
  }

  /** Whether its objects are known to hold more than numbers and constants. */
  public boolean objectsHaveParts() {
    return false;
  }

  /** The object that goes with a state's handle, if it needs one. */
  public @Nullable Object objectOf(S state) {
    return null;
  }

  /** A state's handle. */
  public abstract long handleOf(S state);

  /** The same, but it stores nothing, and so may be {@link #ABSENT} for a new state. */
  public abstract long find(S state);

  /** The state of a handle and its object. */
  public abstract S stateOf(long handle, @Nullable Object object);

  /** The handle here of another space's state, or {@link #ABSENT}. It stores nothing. */
  public long translate(Space<S> other, long handle, @Nullable Object object) {
    return find(other.stateOf(handle, object));
  }

  /** The number of values that it keeps because they do not fit in a handle. */
  public abstract int mark();

  /** Lets go of the values that came after a {@link #mark}; their handles will be used again. */
  public abstract void release(int mark);

  /** Throws if an object that it holds has changed. */
  public void requireUnchanged() {}

  /** Whether a state is a goal. */
  public abstract boolean isGoal(long handle, @Nullable Object object);

  /** Appends the moves out of a state or, for a {@link Reversible} problem, into it. */
  public abstract void list(
      long handle, @Nullable Object object, boolean backward, ChildList children);

  /** Lists moves on any one thread, while the space's own thread stores nothing. */
  public interface Lister {
    /**
     * Appends a state's moves. A child that has no handle yet is {@link #ABSENT}, with an object.
     */
    void list(long handle, @Nullable Object object, ChildList children);
  }

  /** A lister in a direction, if it has one. */
  public abstract @Nullable Lister newLister(boolean backward);

  /** Gives handles to what a lister has left without, among a state's children from a place on. */
  public void adopt(long handle, @Nullable Object object, ChildList children, int first) {}

  /** The heuristic as a function of handles alone, if it is one. */
  abstract @Nullable PackedHeuristic onHandles(Heuristic<S> heuristic);

  /** Lists the moves into a state through the object view, which any form has. */
  final void listPredecessors(long handle, ChildList children) {
    S state = stateOf(handle, null);
    try {
      for (Successor<S> move : Faults.movesOf(problem, state, true)) {
        children.add(handleOf(move.state()), 0, move.cost());
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, state, true, thrown);
    }
  }

  /** A hash of a state that does not depend on its handle. */
  public long hash(long handle, @Nullable Object object) {
    return Records.hash(stateOf(handle, object));
  }

  /** The problem. */
  public final Problem<S> problem() {
    return problem;
  }

  /** The starts, or the goals for a backward search, as the children of no state. */
  public final ChildList roots(boolean backward) {
    ChildList roots = new ChildList(new MoveCosts(Set.of()));
    for (S root : rules.roots(backward)) {
      roots.addObject("", rules.objectOf(root), 0);
      roots.states[roots.size() - 1] = handleOf(root);
    }
    return roots;
  }

  /** The error for an illegal estimate of a state that is one move from this one. */
  public final RuntimeException explain(
      long handle, @Nullable Object object, boolean backward, BadEstimate bad) {
    return Faults.whileExpanding(problem, stateOf(handle, object), backward, bad);
  }

  /** The error for a state whose moves are no longer what the search saw. */
  public final ProblemException unrepeatable(long handle, @Nullable Object object) {
    S state = stateOf(handle, object);
    new ObjectRules<>(problem).requireRepeatable(state);
    return new ProblemException(
        "states and their successors must not change, but they did" + Faults.at(problem, state));
  }

  /** The path from a start through some handles, in a list that outlives this space. */
  public List<S> pathOf(long[] handles) {
    return pathOf(handles, this, new long[0]);
  }

  /** The same for a path whose second part has the handles of another space. */
  public List<S> pathOf(long[] head, Space<S> other, long[] tail) {
    List<S> states = new ArrayList<>(head.length + tail.length);
    for (long handle : head) {
      states.add(stateOf(handle, null));
    }
    for (long handle : tail) {
      states.add(other.stateOf(handle, null));
    }
    return states;
  }

  /**
   * Plays a path from a start.
   *
   * @param ranks for each move, how many of those that join the same two states come before it, in
   *     order of cost and then of place; with null, none
   */
  public Playback<S> play(long[] handles, int @Nullable [] ranks) {
    return new Playback<>(rules, handles.length, Playback.through(rules, pathOf(handles)), ranks);
  }

  @Override
  public long indexSize() {
    return SPARSE;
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
            + Faults.at(problem, stateOf(handle, null)));
  }
}
