package dev.statespace.internal.strategy.depthfirst;

/** What a pass bounds, and what it does at a goal. */
enum Style {
  /** It ends at the first goal. */
  FIRST_GOAL,
  /** It is one of a series with a rising bound on moves. */
  COUNTING_MOVES,
  /** It is one of a series with a rising bound on g + h. */
  DEEPENING,
  /** It is the only one, and each goal lowers its bound on g + h. */
  BRANCH_AND_BOUND;

  boolean deepens() {
    return this == COUNTING_MOVES || this == DEEPENING;
  }
}
