package dev.statespace.packed;

/**
 * Receives the moves of one wide state. It copies the words, so one array can serve every move. A
 * {@code move} is any number that {@link WideProblem#action} can name.
 */
@FunctionalInterface
public interface WideMoves {
  /** A move with a cost of its own: finite, and zero or more. */
  void add(long[] state, int move, double cost);

  /** A move that costs 1. */
  default void add(long[] state, int move) {
    add(state, move, 1);
  }
}
