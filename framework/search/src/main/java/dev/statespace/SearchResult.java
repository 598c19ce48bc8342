package dev.statespace;

import java.util.Optional;

/**
 * How a search ended. It never claims more than the search proved: the best cost, or with {@link
 * Trait#REWARDS} the best reward, lies between its lower and its upper bound.
 *
 * @param <S> the type of the states
 */
public sealed interface SearchResult<S extends State> {
  /** The work that the search did. */
  Statistics statistics();

  /** The best solution found, whatever the outcome. */
  default Optional<Solution<S>> best() {
    return Optional.empty();
  }

  /**
   * The search finished with a solution.
   *
   * @param solution the path
   * @param optimal whether it is proven that none is better
   * @param lowerBound no solution costs less; with rewards, what this one earns
   * @param upperBound what this one costs; with rewards, no solution earns more
   * @param statistics the work done
   * @param <S> the type of the states
   */
  record Solved<S extends State>(
      Solution<S> solution,
      boolean optimal,
      double lowerBound,
      double upperBound,
      Statistics statistics)
      implements SearchResult<S> {
    /** The result for a problem with costs. */
    public Solved(Solution<S> solution, boolean optimal, double lowerBound, Statistics statistics) {
      this(solution, optimal, lowerBound, solution.cost(), statistics);
    }

    @Override
    public Optional<Solution<S>> best() {
      return Optional.of(solution);
    }
  }

  /**
   * It is proven that there is no solution at any cost.
   *
   * @param reason the proof, in words
   * @param statistics the work done
   * @param <S> the type of the states
   */
  record Unsolvable<S extends State>(String reason, Statistics statistics)
      implements SearchResult<S> {}

  /**
   * It is proven that no solution costs the bound or less, within any {@link Search#maxMoves}.
   *
   * @param bound the lower of the caller's limit and {@link Problem#costBound()}
   * @param statistics the work done
   * @param <S> the type of the states
   */
  record NoneWithinBound<S extends State>(double bound, Statistics statistics)
      implements SearchResult<S> {}

  /**
   * The search stopped before it finished.
   *
   * @param limit what stopped it
   * @param best the best solution so far
   * @param closest the state with the lowest estimate so far, from a strategy that keeps one
   * @param lowerBound no solution costs less; with rewards, what the best so far earns, if any
   * @param upperBound what the best so far costs, if any; with rewards, no solution earns more
   * @param statistics the work done
   * @param <S> the type of the states
   */
  record LimitReached<S extends State>(
      Limit limit,
      @Override Optional<Solution<S>> best,
      Optional<S> closest,
      double lowerBound,
      double upperBound,
      Statistics statistics)
      implements SearchResult<S> {
    /** The result for a problem with costs. */
    public LimitReached(
        Limit limit,
        Optional<Solution<S>> best,
        Optional<S> closest,
        double lowerBound,
        Statistics statistics) {
      this(
          limit,
          best,
          closest,
          lowerBound,
          best.isPresent() ? best.get().cost() : Double.POSITIVE_INFINITY,
          statistics);
    }
  }
}
