package dev.statespace.internal.strategy.further;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SearchResult;

/** Holds a result against a {@link RoadNetwork}'s oracle. */
final class Verdicts {
  private static final double ROUNDING = 1 + 1e-13;

  private Verdicts() {}

  static long unitsOf(SearchResult<?> result, RoadNetwork network) {
    return result
        .best()
        .map(s -> Math.round(s.cost() / network.unit()))
        .orElse(RoadNetwork.UNREACHABLE);
  }

  /** It ran to its end, and its answer is the true one. */
  static void assertExact(SearchResult<?> result, RoadNetwork network) {
    assertThat(result)
        .as("%s", network)
        .isInstanceOf(
            network.isSolvable() ? SearchResult.Solved.class : SearchResult.Unsolvable.class);
    assertHonest(result, network);
  }

  /** It either has the true answer or says that it was stopped, with a true bound. */
  static void assertHonest(SearchResult<?> result, RoadNetwork network) {
    if (result instanceof SearchResult.LimitReached<?> stopped) {
      assertThat(stopped.lowerBound())
          .as("%s", network)
          .isLessThanOrEqualTo(network.optimum() * ROUNDING);
    } else {
      assertThat(unitsOf(result, network))
          .as("%s", network)
          .isEqualTo(network.leastUnits(network.size()));
    }
    if (result instanceof SearchResult.Solved<?> solved) {
      assertThat(solved.optimal()).as("%s", network).isTrue();
    }
  }
}
