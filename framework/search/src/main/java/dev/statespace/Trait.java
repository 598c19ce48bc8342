package dev.statespace;

/** A fact that a problem declares about itself, and that strategies then rely on. */
public enum Trait {
  /** Every move costs 1. This implies {@link #WHOLE_COSTS}. */
  UNIT_COSTS,
  /** Every cost is a whole number, so sums are exact and queues are faster. */
  WHOLE_COSTS,
  /** Every move can be undone by one move of the same cost. */
  TWO_WAY,
  /**
   * Few short paths lead to the same state, apart from undoing the last move, so a depth-first
   * search is faster without a table. This one affects speed alone.
   */
  FEW_TRANSPOSITIONS,
  /** The problem, its heuristics and its puzzle's other problems may run on several threads. */
  THREAD_SAFE,
  /**
   * The number on each move is a reward, of either sign, and the best solution earns most. {@link
   * Problem#atMost} takes the place of the heuristic.
   */
  REWARDS,
  /** With {@link #REWARDS}: a solution may end at any state, and the goal test is not used. */
  ENDS_ANYWHERE
}
