package dev.statespace;

import java.util.List;

/**
 * A problem that can also be searched backward from its goals.
 *
 * @param <S> the type of the states
 */
public interface Reversible<S extends State> extends Problem<S> {
  /** Every state that {@link #isGoal} accepts. */
  List<S> goals();

  /**
   * The moves into a state, each with the state that it comes from, and with the action and the
   * cost that it has as a forward move.
   */
  List<Successor<S>> predecessors(S state);

  /** An estimate of the cost from the nearest start to a state, never more than the true cost. */
  default Heuristic<S> heuristicToStart() {
    return Heuristic.none();
  }

  /**
   * Problems of one class with equal keys have the same moves and goals and differ only in their
   * starts, so the searches of a {@link Batch} can share one backward search.
   */
  default Object goalKey() {
    return this;
  }
}
