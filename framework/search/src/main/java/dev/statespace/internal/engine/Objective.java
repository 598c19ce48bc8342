package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import java.util.List;

/**
 * What a search minimises, cost or moves, with the best value found and the bound proven so far.
 *
 * @param <S> the type of the states
 */
public interface Objective<S extends State> {
  /** Whether a path so far, with an estimate of the rest, could lead to a better solution. */
  boolean isWanted(double soFar, double estimate);

  /** The highest total that is wanted. */
  double ceiling();

  /** Takes a solution if it is allowed and the best so far, and says whether it did. */
  boolean offer(List<S> path, double value);

  /** Records that no solution, other than one offered, has a lower value. */
  void prove(double bound);

  /** The highest bound proven. */
  double lowerBound();

  /** Whether a solution has been taken. */
  boolean isSolved();

  /** How a search ends that has found all that is wanted. */
  Algorithm.Status exhausted();
}
