package dev.statespace.internal.strategy.further;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Heuristic;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.internal.strategy.further.RoadNetwork.Town;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NbsTest {
  @Test
  void itIsExactOnLargerGraphs() {
    RoadNetwork.random(Integer.getInteger("graphs", 300), 80)
        .forEach(network -> Verdicts.assertExact(Search.of(network).using("nbs").run(), network));
  }

  /** The paper's guarantee. */
  @Test
  void itProvesTheOptimumInTwiceTheExpansionsThatAnySearchNeeds() {
    List<RoadNetwork> consistent =
        RoadNetwork.random(1500, 60)
            .filter(
                network -> network.unit() == 1 && network.guidance() == RoadNetwork.Guidance.HALF)
            .filter(RoadNetwork::isSolvable)
            .toList();
    assertThat(consistent).hasSizeGreaterThan(20);
    for (RoadNetwork network : consistent) {
      SearchResult<?> result =
          Search.of(network).using("nbs").maxExpansions(2 * smallestCover(network)).run();

      if (result instanceof SearchResult.LimitReached<?> stopped) {
        assertThat(stopped.lowerBound()).as("%s", network).isEqualTo(network.optimum());
      }
    }
  }

  /** A least cover of the must-expand pairs takes the nodes up to some g forward, the rest back. */
  private static long smallestCover(RoadNetwork network) {
    int optimum = (int) network.optimum();
    long[] fromStart = network.distances(false, network.size());
    long[] toGoal = network.distances(true, network.size());
    Heuristic<Town> ahead = network.heuristic();
    Heuristic<Town> behind = network.heuristicToStart();
    return IntStream.rangeClosed(0, optimum)
        .mapToLong(
            split ->
                count(fromStart, ahead, split, optimum)
                    + count(toGoal, behind, optimum - split, optimum))
        .min()
        .orElseThrow();
  }

  private static long count(long[] g, Heuristic<Town> h, int depth, int optimum) {
    return IntStream.range(0, g.length)
        .filter(vertex -> g[vertex] < depth && g[vertex] + h.estimate(new Town(vertex)) < optimum)
        .count();
  }
}
