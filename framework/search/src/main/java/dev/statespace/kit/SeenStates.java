package dev.statespace.kit;

/**
 * The states that a breadth-first search has seen, in the order in which they came, beginning with
 * the roots. So it is also the queue. It takes a few bytes a state, or about one in a dense
 * problem.
 */
public interface SeenStates {
  /** The number of states, which is the position of the next. */
  int size();

  /** The position of the first state that is still to be expanded. */
  int head();

  /**
   * Expands a few states from the head on, and appends their new children. It stops at a pause, and
   * at the end of a layer.
   */
  void expandSome();

  /** The state at a position, if it came with the last expansion or is a root before the first. */
  long state(int position);

  /** Whether such a state is a goal. */
  boolean isGoal(int position);

  /** Whether a state has been seen. */
  boolean contains(long state);

  /** The states from a root to one that lies beyond the layers that have been expanded. */
  long[] pathTo(long state);
}
