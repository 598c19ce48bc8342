package dev.statespace.internal.strategy.further;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Limit;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Statistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class SmaStarTest {
  @Test
  void withAnyMemoryItFindsTheBestPathThatFitsAndClaimsNothingFalse() {
    long forgotten = 0;
    for (RoadNetwork network : RoadNetwork.random(Integer.getInteger("graphs", 400), 18).toList()) {
      for (int nodes = 1; nodes <= network.size(); nodes++) {
        SearchResult<?> result =
            Search.of(network).using("smastar:nodes=" + nodes).maxExpansions(1_000_000).run();

        Verdicts.assertHonest(result, network);
        assertThat(result.statistics().stored()).isLessThanOrEqualTo(nodes);
        if (result instanceof SearchResult.LimitReached<?> stopped) {
          assertThat(stopped.limit()).as("%s", network).isEqualTo(Limit.INCOMPLETE);
        }
        assertThat(Verdicts.unitsOf(result, network))
            .as("%d nodes on %s", nodes, network)
            .isEqualTo(network.leastUnits(nodes));
        if (nodes == network.size()) {
          Verdicts.assertExact(result, network);
        }
        forgotten += result.statistics().counters().get("forgotten");
      }
    }
    assertThat(forgotten).isGreaterThan(10_000);
  }

  @Test
  void whereOnlyADearerSolutionFitsItGivesThatAndClaimsNoOptimum() {
    List<RoadNetwork.Arc> arcs =
        List.of(
            new RoadNetwork.Arc(0, 1, 1),
            new RoadNetwork.Arc(1, 2, 1),
            new RoadNetwork.Arc(2, 3, 1),
            new RoadNetwork.Arc(0, 3, 9));
    RoadNetwork detour =
        new RoadNetwork(0, 4, arcs, List.of(0), List.of(3), 1, RoadNetwork.Guidance.NONE);

    var result = (SearchResult.LimitReached<?>) Search.of(detour).using("smastar:nodes=3").run();

    assertThat(result.best().orElseThrow().cost()).isEqualTo(9);
    assertThat(result.lowerBound()).isEqualTo(3);
    assertThat(result.statistics().counters().get("cutoffs")).isPositive();
  }

  @Test
  void withRoomToSpareItExpandsNoStateTwice() {
    Statistics work = Search.of(new OpenField(40, 40, 1, 0)).using("smastar").run().statistics();

    assertThat(work.expanded()).isEqualTo(40 * 40 - 1);
    assertThat(work.counters()).containsEntry("forgotten", 0L).containsEntry("reexpanded", 0L);
  }

  @Test
  void underALimitOnBytesItForgetsAndGoesOn() {
    Search<?> search = Search.of(new OpenField(20, 20, 1, 0.9)).using("smastar");
    long limit = search.run().statistics().peakBytes();

    SearchResult<?> result = search.maxMemory(limit).maxExpansions(1_000_000).run();

    assertThat(((SearchResult.Solved<?>) result).optimal()).isTrue();
    assertThat(result.best().orElseThrow().cost()).isEqualTo(38);
    assertThat(result.statistics().counters().get("forgotten")).isPositive();
    assertThat(result.statistics().peakBytes()).isLessThan(limit);
  }
}
