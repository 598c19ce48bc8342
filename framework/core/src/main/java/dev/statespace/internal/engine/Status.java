package dev.statespace.internal.engine;

/** Where an algorithm stands after a slice of work. */
public enum Status {
  /** There is more to do. */
  RUNNING,
  /** The solution that it offered is optimal. */
  OPTIMAL,
  /** It offered a solution, and has finished. */
  FOUND,
  /** No solution exists. */
  EXHAUSTED,
  /** No solution exists within the bound on cost. */
  OUT_OF_BOUND,
  /** It ran out of states after discarding some. */
  GAVE_UP,
  /** Its {@link Algorithm#successor()} should take over. */
  HAND_OVER
}
