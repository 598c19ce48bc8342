package dev.statespace;

import dev.statespace.internal.service.PlainSearch;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Options;
import java.util.Set;

/**
 * A search algorithm. It holds no state between runs, so one instance serves any number of threads.
 *
 * <p>To add one, implement this and name the class in {@code
 * META-INF/services/dev.statespace.SearchStrategy}.
 */
public interface SearchStrategy extends Named {
  /** What it guarantees of its solutions. */
  Promise promise();

  /**
   * Runs the algorithm. The context holds the problem, enforces the limits and builds the result.
   * Applications call {@link #solve} or use {@link Search}.
   */
  <S extends State> SearchResult<S> search(SearchContext<S> context);

  /** Solves a problem with its own heuristic and no limits. */
  default <S extends State> SearchResult<S> solve(Problem<S> problem) {
    return PlainSearch.BUILT_IN.run(problem, this);
  }

  /** This strategy with values for its {@link #options()}. */
  default SearchStrategy configure(Options options) {
    return this;
  }

  /** The name with any options that were set, as results report it. */
  default String label() {
    return name();
  }

  /** What it cannot run without. A search that lacks it throws {@link CannotRunException}. */
  default Set<Need> needs() {
    return Set.of();
  }

  /** Whether a choice of heuristic makes any difference to it. */
  default boolean usesHeuristic() {
    return true;
  }

  /** Whether it takes a problem with {@link Trait#REWARDS}. */
  default boolean canMaximize() {
    return false;
  }

  /** The factor of a {@link Promise#BOUNDED} strategy. */
  default double costFactor() {
    return 1;
  }
}
