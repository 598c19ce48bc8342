package dev.statespace.internal.strategy.further;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.Limit;
import dev.statespace.PausedSearch;
import dev.statespace.ProblemException;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.SearchResult;
import dev.statespace.internal.strategy.further.RoadNetwork.Town;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"rbfs", "smastar", "nbs"})
class EveryStrategyTest {
  private static final int GRAPHS = Integer.getInteger("graphs", 300);

  @Parameter String strategy;

  @Test
  void itAgreesWithBellmanFord() {
    networks().forEach(network -> Verdicts.assertExact(search(network).run(), network));
  }

  @Test
  void aBoundAtTheOptimumAdmitsItAndOneJustBelowDoesNot() {
    for (RoadNetwork network : networks().filter(RoadNetwork::isSolvable).toList()) {
      Verdicts.assertExact(search(network).maxCost(network.optimum()).run(), network);
      if (network.optimum() > 0) {
        assertThat(search(network).maxCost(network.optimum() * (1 - 1e-9)).run())
            .as("%s", network)
            .isInstanceOf(SearchResult.NoneWithinBound.class);
      }
    }
  }

  @Test
  void whereverALimitStopsItTheBoundIsTrue() {
    for (RoadNetwork network : networks().toList()) {
      for (int limit = 1; limit < 20; limit *= 2) {
        Verdicts.assertHonest(search(network).maxExpansions(limit).run(), network);
      }
    }
  }

  @Test
  void theBoundRisesAsItSearches() {
    SearchResult<?> result =
        Search.of(new OpenField(50, 50, 1, 0)).using(strategy).maxExpansions(200).run();

    assertThat(((SearchResult.LimitReached<?>) result).lowerBound()).isBetween(4.0, 98.0);
  }

  @Test
  void pausedAtEveryStepItGivesTheUnbrokenResult() {
    for (RoadNetwork network : networks().toList()) {
      SearchResult<Town> unbroken = search(network).run();
      PausedSearch<Town> paused = search(network).paused();
      Optional<SearchResult<Town>> result = Optional.empty();
      while (result.isEmpty()) {
        result = paused.advance(1);
      }
      assertThat(result.get().best()).isEqualTo(unbroken.best());
      assertThat(result.get().statistics().counters()).isEqualTo(unbroken.statistics().counters());
    }
  }

  @Test
  void aListenerHearsOfEachExpansionAfterItsStateWasReached() {
    for (RoadNetwork network : networks().toList()) {
      Set<List<?>> reached = new HashSet<>();
      List<List<?>> expanded = new ArrayList<>();
      SearchListener<Town> listener =
          new SearchListener<>() {
            @Override
            public void reached(Node<Town> node, Town parent) {
              reached.add(List.of(node.state(), node.cost(), node.backward()));
            }

            @Override
            public void expanded(Node<Town> node) {
              expanded.add(List.of(node.state(), node.cost(), node.backward()));
              assertThat(reached).as("%s", network).contains(expanded.get(expanded.size() - 1));
            }
          };
      search(network).watchedBy(listener).run();
      assertThat(expanded).hasSize((int) search(network).run().statistics().expanded());
    }
  }

  @Test
  void itFollowsThirtyThousandStepsOfATenthWithinTheirRoundedSum() {
    SearchResult<?> result =
        Search.of(new OpenField(30_001, 1, 0.1, 1)).using(strategy).maxCost(3000).run();

    assertThat(result).isInstanceOf(SearchResult.Solved.class);
    assertThat(result.best().orElseThrow().cost()).isCloseTo(3000, within(1e-6));
  }

  @Test
  void aPathThatOutgrowsMemoryEndsAtThatLimit() {
    SearchResult<?> result =
        Search.of(new OpenField(100_000, 1, 1, 1)).using(strategy).maxMemory(300_000).run();

    assertThat(((SearchResult.LimitReached<?>) result).limit()).isEqualTo(Limit.MEMORY);
    assertThat(result.statistics().peakBytes()).isBetween(100_000L, 300_000L);
  }

  @Test
  void aSolutionBeyondTheLargestDoubleIsAnErrorAndNotUnsolvable() {
    assertThatThrownBy(() -> Search.of(new OpenField(6, 1, 1e308, 0)).using(strategy).run())
        .isInstanceOf(ProblemException.class);
  }

  private static Stream<RoadNetwork> networks() {
    return RoadNetwork.random(GRAPHS, 14);
  }

  private Search<Town> search(RoadNetwork network) {
    return Search.of(network).using(strategy).maxExpansions(1_000_000);
  }
}
