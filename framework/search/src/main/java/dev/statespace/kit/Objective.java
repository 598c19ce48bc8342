package dev.statespace.kit;

import dev.statespace.State;
import java.util.List;

/**
 * What a search minimises, cost or moves, with the best value found and the bound proven so far.
 *
 * @param <S> the type of the states
 */
public interface Objective<S extends State> {
  /**
   * Whether a path that has come to this much, with this estimate of the rest, could be within the
   * bound on cost and better than the best solution so far. Prune by this alone, since it allows
   * for rounding and tells the result whether the bound kept anything out.
   */
  boolean isWanted(double soFar, double estimate);

  /** The highest total that is wanted. */
  double ceiling();

  /**
   * Offers a solution, as the states from a start to a goal. It is replayed before it is reported.
   *
   * @return whether it was taken: it is within the bound on cost and the best so far. One that was
   *     {@link #isWanted} can still be refused, since only here is its rounding known.
   */
  boolean offer(List<S> path, double value);

  /** Records that no solution has a lower value than this, unless it has been offered. */
  void prove(double lowerBound);

  /** The highest bound proven. */
  double lowerBound();

  /** Whether a solution has been taken. */
  boolean isSolved();

  /** What to return once nothing that is wanted is left. */
  Algorithm.Status exhausted();
}
