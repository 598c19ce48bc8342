package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.fixtures.PancakeStack;
import dev.statespace.packed.Packed;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Packed IDA* without a table has a fast path, which must do exactly what the plain one does. */
class RecursionTest {
  private static List<Object> essence(SearchResult<?> result) {
    Statistics work = result.statistics();
    return List.of(result.best(), work.expanded(), work.generated(), work.stored());
  }

  @Test
  void itVisitsTheSameStatesAsAWatchedSearchHoweverItIsSliced() {
    for (int seed = 0; seed < 20; seed++) {
      Search<Packed> search =
          Search.of(PancakeStack.shuffled(9, seed, Trait.FEW_TRANSPOSITIONS)).using("idastar");
      PausedSearch<Packed> paused = search.paused();
      Optional<SearchResult<Packed>> sliced = Optional.empty();
      while (sliced.isEmpty()) {
        sliced = paused.advance(1 + seed);
      }

      assertThat(essence(search.watchedBy(new SearchListener<>() {}).run()))
          .isEqualTo(essence(search.run()))
          .isEqualTo(essence(sliced.get()));
    }
  }

  @Test
  void itFindsTheOptimumOnDeepWeightedGraphs() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      Digraph graph = Digraph.firstToLast(300);
      for (int v = 0; v < 299; v++) {
        graph.arc(v, v + 1, random.nextInt(trial + 1));
        if (random.nextInt(50) == 0) {
          graph.arc(v, Math.min(299, v + 9), trial % 5 == 0 ? 1e18 : random.nextInt(9 * trial + 1));
        }
      }
      graph.traits.addAll(Set.of(Trait.WHOLE_COSTS, Trait.FEW_TRANSPOSITIONS));

      SearchResult<?> result = Search.of(Form.PACKED.of(graph)).using("idastar").run();

      assertThat(result.best().orElseThrow().cost()).isEqualTo(graph.optimum());
    }
  }

  @Test
  void threadsThatRecurseShareAPassExactly() {
    Problem<?> problem = PancakeStack.shuffled(12, 1, Trait.FEW_TRANSPOSITIONS, Trait.THREAD_SAFE);
    Search<?> search = Search.of(problem).using("iddfs").maxCost(6);

    assertThat(essence(search.threads(9).run()).subList(0, 3))
        .isEqualTo(essence(search.run()).subList(0, 3));
  }
}
