package dev.statespace;

/** What a strategy guarantees of the solution that it finishes with. */
public enum Promise {
  /** No solution costs less. */
  OPTIMAL,
  /** No solution has fewer moves, which is optimal where all moves cost the same. */
  FEWEST_STEPS,
  /** It costs at most {@link SearchStrategy#costFactor()} times the optimum. */
  BOUNDED,
  /** It is a solution. */
  ANY_PATH
}
