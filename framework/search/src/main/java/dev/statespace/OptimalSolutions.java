package dev.statespace;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the cheapest solutions of a problem. A solution ends at the first goal that it reaches, and
 * two moves between the same states make two solutions.
 *
 * @param <S> the type of the states
 */
public interface OptimalSolutions<S extends State> {
  /** How the search ended. When it was solved, this holds one of the solutions. */
  SearchResult<S> result();

  /**
   * How many there are: zero with no solution, and empty when a cycle that costs nothing makes them
   * infinitely many.
   *
   * @throws IllegalStateException if the search reached a limit, so that the number is unknown
   */
  Optional<BigInteger> count();

  /**
   * The states that lie on any of them, starts and goals included, the cheapest to reach first. A
   * cycle that costs nothing lies on every solution that it touches.
   *
   * @throws IllegalStateException if the search reached a limit
   */
  List<S> states();

  /** Each solution that passes no state twice, found as it is asked for; none after a limit. */
  Stream<Solution<S>> stream();
}
