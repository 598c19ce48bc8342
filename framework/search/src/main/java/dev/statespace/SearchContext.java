package dev.statespace;

import java.util.List;

/**
 * One run, as a {@link SearchStrategy} sees it. A strategy that gets its successors from {@link
 * #expand} is counted, checked and stopped at the limits without doing anything more.
 *
 * <p>The framework implements this; strategies only call it, from the thread that called them.
 *
 * @param <S> the type of the states
 */
public interface SearchContext<S extends State> {
  /** The problem to solve. */
  Problem<S> problem();

  /** Solutions that cost more than this are not wanted. It is infinite when there is no bound. */
  double maxCost();

  /**
   * A state's successors. At a limit this throws an unchecked exception, which the strategy must
   * let pass: the framework turns it into the result.
   */
  List<Successor<S>> expand(S state);

  /** The chosen heuristic's estimate. */
  double estimate(S state);

  /** Reports how many states the strategy holds now, for the statistics and the memory limit. */
  void stored(long states);

  /** Offers a solution, from a start to a goal, to report if a limit is reached later. */
  void improved(List<S> path);

  /** The result for a path from a start to a goal. The path is replayed first. */
  SearchResult<S> solved(List<S> path, boolean optimal);

  /** The result when it is proven that no solution within {@link #maxCost()} exists. */
  SearchResult<S> exhausted();

  /** The result when the strategy stops without a solution and without a proof. */
  SearchResult<S> gaveUp();
}
