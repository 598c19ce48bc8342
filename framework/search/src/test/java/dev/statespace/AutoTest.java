package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest {
  @Test
  void theClockDoesNotDecideWhereItNoticesThatCostsDiffer() {
    Counter late =
        new Counter(
            n -> n == 40_000,
            n -> {
              if (n >= 9000 && n < 9100) {
                LockSupport.parkNanos(300_000);
              }
              return List.of(Counter.to(2 * n + 1, 1), Counter.to(2 * n + 2, n == 9030 ? 2 : 1));
            });
    assertThat(
            IntStream.range(0, 4)
                .mapToLong(run -> Search.of(late).run().statistics().expanded())
                .distinct())
        .hasSize(1);
  }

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
    "false, WHOLE_COSTS, bibfs"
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
  void itStopsCountingMovesWhenALateMoveCostsMore() {
    Digraph graph = line().arc(8, 11, 5);
    Search<?> search = Search.of(Form.RECORD.of(graph)).guidedBy(Heuristic.none());

    SearchResult.Solved<?> solved = (SearchResult.Solved<?>) search.run();

    assertThat(solved.solution().cost()).isEqualTo(19);
    assertThat(solved.optimal()).isTrue();
    assertThat(solved.statistics().strategy()).isEqualTo("dijkstra");
  }

  @ParameterizedTest
  @CsvSource({"0.02, bfs", "1, astar"})
  void aProbeDropsAHeuristicThatPrunesTooLittle(double share, String expected) {
    // A line longer than the probe, with twelve side branches at each step.
    int steps = 40_000;
    Digraph comb = new Digraph(13 * steps);
    comb.starts.add(0);
    comb.goals.add(steps - 1);
    IntStream.range(1, comb.size).forEach(v -> comb.arc((v - 1) % steps, v, 1));
    Arrays.setAll(comb.toGoal, v -> share * (v < steps ? steps - 1 - v : steps + 1 - v % steps));
    comb.traits.add(Trait.UNIT_COSTS);

    SearchResult<?> result = Search.of(Form.DENSE.of(comb)).run();

    assertThat(result.statistics().strategy()).isEqualTo(expected);
    assertThat(result.best().get().cost()).isEqualTo(steps - 1);
  }

  @Test
  void aHeuristicThatOnlyBeginsWellIsDroppedLater() {
    // A line with two bushes. One at the start holds up bfs, and one at the fork misleads A*.
    int steps = 1000;
    int fork = 100;
    int misleading = steps + 70_000;
    Digraph graph = new Digraph(misleading + 270_000);
    graph.starts.add(0);
    graph.goals.add(steps - 1);
    IntStream.range(1, graph.size)
        .forEach(v -> graph.arc(v < steps ? v - 1 : v < misleading ? fork : 0, v, 1));
    Arrays.setAll(
        graph.toGoal, v -> v < steps ? steps - 1 - v : v < misleading ? steps - 3 - fork : steps);
    graph.traits.add(Trait.UNIT_COSTS);

    SearchResult<?> result = Search.of(Form.DENSE.of(graph)).run();

    assertThat(result.statistics().reason()).contains("at its pace, astar would take longer");
    assertThat(result.best().get().cost()).isEqualTo(steps - 1);
  }

  @ParameterizedTest
  @CsvSource({"1, bae", "0.5, astar"})
  void itSearchesFromBothEndsOnlyWhenTheHeuristicsAreAlike(double share, String expected) {
    Digraph graph = line();
    IntStream.range(0, 19).forEach(v -> graph.arc(v + 1, v, 1));
    graph.traits.addAll(Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY));
    graph.consistent = true;
    Arrays.setAll(graph.toGoal, v -> 19 - v);
    Arrays.setAll(graph.toStart, v -> share * v);

    assertThat(Search.of(Form.PACKED.of(graph)).run().statistics().strategy()).isEqualTo(expected);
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
