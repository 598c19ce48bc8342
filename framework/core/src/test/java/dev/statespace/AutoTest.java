package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest {
  private static Digraph line() {
    Digraph graph = Digraph.firstToLast(20);
    IntStream.range(0, 19).forEach(v -> graph.arc(v, v + 1, 1));
    return graph;
  }

  private static List<Statistics> runTogether(Stream<Digraph> graphs) {
    List<? extends Search<?>> searches = graphs.map(g -> Search.of(Form.DENSE.of(g))).toList();
    List<Statistics> work = new ArrayList<>();
    try (Batch batch = new Batch(searches.size(), 1)) {
      batch.runAll(searches, (result, index) -> work.add(result.statistics()));
    }
    return work;
  }

  @ParameterizedTest
  @CsvSource({
    "true, FEW_TRANSPOSITIONS, idastar",
    "true, UNIT_COSTS, astar",
    "false, UNIT_COSTS, bibfs",
    "false, WHOLE_COSTS, dijkstra"
  })
  void itChoosesFromWhatTheProblemDeclares(boolean guided, Trait trait, String expected) {
    Digraph graph = line();
    graph.traits.add(trait);
    Search<?> search = Search.of(Form.PACKED.of(graph));

    Statistics work = (guided ? search : search.guidedBy(Heuristic.none())).run().statistics();

    assertThat(work.strategy()).isEqualTo(expected);
    assertThat(work.reason()).contains(guided ? "a heuristic" : "no heuristic");
  }

  @Test
  void itSearchesFromBothEndsOnlyWhenBothHeuristicsAreConsistent() {
    Digraph graph = line();
    IntStream.range(0, 19).forEach(v -> graph.arc(v + 1, v, 1));
    graph.traits.addAll(Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY));
    Search<?> search = Search.of(Form.PACKED.of(graph));
    assertThat(search.run().statistics().strategy()).isEqualTo("astar");

    graph.consistent = true;

    assertThat(search.run().statistics().strategy()).isEqualTo("bae");
  }

  @Test
  void instancesWithOneGoalShareOneBackwardSearch() {
    Digraph graph = line();

    List<Statistics> work = runTogether(Stream.generate(() -> graph).limit(30));

    assertThat(work).extracting(Statistics::strategy).containsOnly("perimeter");
    assertThat(work.get(29).expanded()).isZero();
  }

  @Test
  void instancesWithDifferentGoalsDoNot() {
    Stream<Digraph> graphs = IntStream.range(0, 30).mapToObj(i -> line().arc(0, 19, 20 + i));

    assertThat(runTogether(graphs)).extracting(Statistics::strategy).containsOnly("astar");
  }
}
