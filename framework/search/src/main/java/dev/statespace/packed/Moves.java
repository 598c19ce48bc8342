package dev.statespace.packed;

/**
 * Receives the moves of one packed state. A {@code move} is any number that {@link
 * PackedProblem#action} can name.
 *
 * <p>The engine may search onward from inside {@code add}, so keep what you need between two calls
 * in local variables, not in fields.
 */
@FunctionalInterface
public interface Moves {
  /** A move with a cost of its own: finite, and zero or more. */
  void add(long state, int move, double cost);

  /** A move that costs 1. */
  default void add(long state, int move) {
    add(state, move, 1);
  }

  /**
   * A move that costs 1, if it is legal; otherwise nothing. Where legality is hard to predict, as
   * with a maze's walls, this is faster than an {@code if} around {@code add}.
   */
  default void addIf(boolean legal, long state, int move) {
    if (legal) {
      add(state, move);
    }
  }
}
