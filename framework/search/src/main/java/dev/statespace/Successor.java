package dev.statespace;

/**
 * One move: what it is called, where it leads and what it costs.
 *
 * @param action the move's name, as a solution lists it
 * @param state the state that the move leads to
 * @param cost a finite number, zero or more; with {@link Trait#REWARDS}, the reward, of either sign
 * @param <S> the type of the states
 */
public record Successor<S extends State>(String action, S state, double cost) {
  /** A move that costs 1. */
  public static <S extends State> Successor<S> of(String action, S state) {
    return new Successor<>(action, state, 1);
  }

  /** A move with a cost of its own. */
  public static <S extends State> Successor<S> of(String action, S state, double cost) {
    return new Successor<>(action, state, cost);
  }
}
