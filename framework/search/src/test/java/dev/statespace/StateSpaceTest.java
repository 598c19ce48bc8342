package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.StateSpace.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateSpaceTest {
  record Edge(int from, int to, int weight) {}

  private static final List<String> WORDS =
      List.of("hit", "hot", "dot", "dog", "lot", "cog", "ant");

  private final StateSpace<String, String> ladder =
      StateSpace.from("hit").moves(StateSpaceTest::neighbours);
  private final StateSpace<Long, Long> endless =
      StateSpace.from(1L).moves(n -> List.of(n + 1, 2 * n));

  @Test
  void aLadderOfWordsIsOneExpression() {
    Route<String, String> route = ladder.to("cog").shortestPath().orElseThrow();

    assertThat(route.states()).containsExactly("hit", "hot", "dot", "dog", "cog");
    assertThat(route.actions()).containsExactly("hot", "dot", "dog", "cog");
    assertThat(route.cost()).isEqualTo(4);
    assertThat(ladder.toAny(List.of("cog", "lot")).shortestPath().orElseThrow().end())
        .isEqualTo("lot");
    assertThat(ladder.to("ant").shortestPath()).isEmpty();
    assertThat(ladder.to("cog").maxCost(3).shortestPath()).isEmpty();
  }

  @Test
  void anActionThatGivesNullIsIllegal() {
    Optional<Route<Integer, Character>> route =
        StateSpace.from(12)
            .actions(
                n -> List.of('/', '-'),
                (n, sign) -> sign == '-' ? Integer.valueOf(n - 1) : n % 3 == 0 ? n / 3 : null)
            .until(n -> n == 1)
            .shortestPath();

    assertThat(route.orElseThrow().actions()).containsExactly('/', '-', '/');
  }

  @Test
  void everyFormAgreesWithBellmanFordFromEitherEnd() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      List<Edge> edges =
          Stream.generate(() -> new Edge(random.nextInt(9), random.nextInt(9), random.nextInt(5)))
              .limit(22)
              .toList();
      double expected = distanceFromZeroOrOne(edges, 8);
      StateSpace.Start<Integer> start = StateSpace.fromAny(List.of(0, 1));
      for (StateSpace<Integer, Edge> form :
          List.of(
              start
                  .<Edge>actions(at -> edges, (at, e) -> e.from() == at ? e.to() : null)
                  .costs((at, e) -> e.weight()),
              start.<Edge>successors(
                  (at, sink) ->
                      edges.stream()
                          .filter(e -> e.from() == at)
                          .forEach(e -> sink.add(e, e.to(), e.weight()))))) {
        StateSpace<Integer, Edge> space =
            form.to(8)
                .predecessors(
                    at -> edges.stream().filter(e -> e.to() == at).map(Edge::from).toList());
        for (String strategy : List.of("auto", "bae")) {
          assertThat(
                  space
                      .using(strategy)
                      .shortestPath()
                      .map(route -> route.actions().stream().mapToDouble(Edge::weight).sum())
                      .orElse(Double.POSITIVE_INFINITY))
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void anEstimateSparesStates() {
    StateSpace<Integer, Integer> line =
        StateSpace.from(0).moves(n -> List.of(n - 1, n + 1)).to(50).using("astar");

    assertThat(line.guidedBy(n -> Math.abs(50 - n)).search().run().statistics().expanded())
        .isLessThan(52);
    assertThat(line.search().run().statistics().expanded()).isGreaterThan(90);
  }

  @Test
  void aTwoWaySpaceIsSearchedFromBothEnds() {
    StateSpace<String, String> both = ladder.to("cog").twoWay();

    assertThat(both.using("bibfs").shortestPath().orElseThrow().cost()).isEqualTo(4);
  }

  @Test
  void aSearchThatStoppedOrProvedNothingDoesNotPassForAnAnswer() {
    assertThatThrownBy(endless.to(0L).maxExpansions(100)::shortestPath)
        .isInstanceOfSatisfying(
            LimitException.class,
            stopped -> assertThat(stopped.limit()).isEqualTo(Limit.EXPANSIONS));
    assertThatThrownBy(endless.to(64L).using("dfs")::shortestPath).hasMessageContaining("anyPath");
    assertThat(ladder.to("cog").using("dfs").anyPath()).isPresent();
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(endless::shortestPath).hasMessageContaining("needs a goal");
    assertThatThrownBy(() -> StateSpace.from(new int[2])).hasMessageContaining("arrays compare");
    assertThatThrownBy(StateSpace.from("a").moves(s -> Arrays.asList("b", null)).to("c")::anyPath)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("must not be null at the state a");
  }

  @Test
  void aMoveThatChangesItsListIsCaught() {
    StateSpace<List<Integer>, List<Integer>> flips =
        StateSpace.<List<Integer>>from(new ArrayList<>(List.of(0)))
            .moves(
                lamps -> {
                  lamps.set(0, 1 - lamps.get(0));
                  return List.of(lamps);
                });

    assertThatThrownBy(flips.to(List.of(2))::shortestPath).hasMessageContaining("has changed");
  }

  private static List<String> neighbours(String word) {
    return WORDS.stream()
        .filter(
            other ->
                IntStream.range(0, 3).filter(i -> word.charAt(i) != other.charAt(i)).count() == 1)
        .toList();
  }

  private static double distanceFromZeroOrOne(List<Edge> edges, int goal) {
    double[] distance = new double[9];
    Arrays.fill(distance, 2, 9, Double.POSITIVE_INFINITY);
    for (int round = 0; round < 9; round++) {
      edges.forEach(
          e -> distance[e.to()] = Math.min(distance[e.to()], distance[e.from()] + e.weight()));
    }
    return distance[goal];
  }
}
