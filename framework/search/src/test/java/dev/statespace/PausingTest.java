package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SearchResult.LimitReached;
import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.plugin.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PausingTest {
  private static List<Object> essence(SearchResult<?> result) {
    Statistics work = result.statistics();
    return List.of(
        result.getClass(),
        result.best(),
        result instanceof LimitReached<?> stopped ? stopped.lowerBound() : "ended",
        List.of(work.strategy(), work.expanded(), work.generated(), work.peakBytes()));
  }

  private static SearchResult<?> inSteps(Search<?> search, Random random, int longestStep) {
    PausedSearch<?> paused = search.paused();
    Optional<? extends SearchResult<?>> result = Optional.empty();
    while (result.isEmpty()) {
      long budget = random.nextInt(longestStep + 1);
      long before = paused.statistics().expanded();
      result = paused.advance(budget);
      assertThat(paused.statistics().expanded() - before).isBetween(0L, budget);
    }
    return result.get();
  }

  @ParameterizedTest
  @CsvSource({"100, 120, 3", "20000, 6, 150"})
  void aPausedSearchEndsAsAnUnbrokenOneDoesUnderAnyLimit(int size, int graphs, int longestStep) {
    Random random = new Random(size);
    for (int trial = 0; trial < graphs; trial++) {
      Digraph graph = Digraph.random(random, size);
      for (SearchStrategy strategy : Catalog.installed().strategies()) {
        if (!graph.consistent && strategy.needs().contains(Need.CONSISTENT_HEURISTIC)) {
          continue;
        }
        Problem<?> problem = Form.values()[random.nextInt(Form.values().length)].of(graph);
        Search<?> free = Search.of(problem).using(strategy).maxExpansions(20_000);
        long needed = free.run().statistics().peakBytes();
        for (Search<?> search : List.of(free, free.maxMemory(random.nextLong(needed + 1)))) {
          assertThat(essence(inSteps(search, random, longestStep)))
              .as("%s in trial %d", strategy.label(), trial)
              .isEqualTo(essence(search.run()));
        }
      }
    }
  }

  @Test
  void aDroppedSearchLeavesItsBatchTheWholeBudget() {
    try (Batch batch = new Batch(2, 1)) {
      Search<?> search = Search.of(Counter.endless()).using("astar").maxMemory(1 << 20).in(batch);
      long alone = search.run().statistics().expanded();

      assertThat(search.paused().advance(alone - 1)).isEmpty();

      assertThat(search.run().statistics().expanded()).isEqualTo(alone);
    }
  }

  @Test
  void aCostThatDiffersWithinABlockChangesTheStrategyAtOnePlace() {
    Search<?> search =
        StateSpace.from(1)
            .moves(n -> List.of(2 * n, 2 * n + 1))
            .costs((from, to) -> from == 10_000 ? 2 : 1)
            .to(100_000)
            .search();

    assertThat(essence(inSteps(search, new Random(1), 100))).isEqualTo(essence(search.run()));
  }
}
