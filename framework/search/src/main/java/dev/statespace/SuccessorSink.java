package dev.statespace;

/**
 * Receives the moves from one state of a {@link SinkProblem}.
 *
 * @param <S> the type of the states
 */
@FunctionalInterface
public interface SuccessorSink<S extends State> {
  /** A move with a cost of its own: finite, and zero or more. */
  void add(String action, S state, double cost);

  /** A move that costs 1. */
  default void add(String action, S state) {
    add(action, state, 1);
  }
}
