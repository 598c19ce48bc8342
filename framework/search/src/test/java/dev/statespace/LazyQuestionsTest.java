package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.statespace.StateSpace.Route;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.YenKShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.junit.jupiter.api.Test;

/** The questions on spaces too large for brute force: laziness, limits, and the expression. */
class LazyQuestionsTest {
  record Cell(int x, int y) {
    List<Cell> around() {
      return List.of(
          new Cell(x + 1, y), new Cell(x - 1, y), new Cell(x, y + 1), new Cell(x, y - 1));
    }
  }

  private final StateSpace<Cell, Cell> plane = StateSpace.from(new Cell(0, 0)).moves(Cell::around);

  @Test
  void distancesOfAnInfiniteSpaceAreFoundAsTheyAreAskedFor() {
    AtomicInteger expanded = new AtomicInteger();
    var line =
        StateSpace.from(0)
            .moves(
                n -> {
                  expanded.incrementAndGet();
                  return List.of(n + 1);
                });
    var distances = line.distances();

    assertThat(expanded).hasValue(0);
    assertThat(distances.stream().limit(1000).mapToDouble(Distances.Reached::cost).sum())
        .isEqualTo(499_500);
    assertThat(expanded.get()).isLessThan(1250);
    assertThat(plane.distances().pathTo(new Cell(-30, 40)).orElseThrow().cost()).isEqualTo(70);
    assertThat(plane.maxCost(10).distances().toMap())
        .hasSize(221)
        .containsEntry(new Cell(3, -7), 10.0)
        .doesNotContainKeys(new Cell(11, 0), new Cell(500, 0));
  }

  @Test
  void aFailureBeyondWhatWasAskedForDoesNotSpoilTheAnswer() {
    var powers = StateSpace.from(1L).moves(n -> List.of(Math.multiplyExact(n, 2))).distances();

    assertThat(powers.stream().limit(63)).last().isEqualTo(new Distances.Reached<>(1L << 62, 62));
    assertThatThrownBy(powers::toMap).hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void aLimitIsThrownAfterWhatWasProven() {
    var distances = plane.maxExpansions(12).distances();
    List<Double> costs = new ArrayList<>();

    assertThatThrownBy(() -> distances.stream().forEach(reached -> costs.add(reached.cost())))
        .isInstanceOfSatisfying(
            LimitException.class, e -> assertThat(e.limit()).isEqualTo(Limit.EXPANSIONS));
    assertThat(costs).hasSize(13).endsWith(2.0);
    assertThat(distances.pathTo(new Cell(1, 1))).isPresent();
    assertThatThrownBy(() -> distances.pathTo(new Cell(5, 5))).isInstanceOf(LimitException.class);
  }

  @Test
  void everyQuestionStopsAtEveryLimit() {
    var endless = plane.until(cell -> false).guidedBy(cell -> 1).costs((from, to) -> 2);
    List<Consumer<StateSpace<Cell, Cell>>> questions =
        List.of(
            space -> space.distances().toMap(),
            space -> space.eachGoal().forEach(route -> {}),
            space -> space.bestPaths().forEach(route -> {}),
            StateSpace::onBestPaths,
            StateSpace::closest,
            space -> space.maxMoves(1_000_000).shortestPath());
    Map<Limit, StateSpace<Cell, Cell>> limited =
        Map.of(
            Limit.TIME, endless.timeout(Duration.ofMillis(10)),
            Limit.EXPANSIONS, endless.maxExpansions(100),
            Limit.MEMORY, endless.maxMemory(50_000),
            Limit.INTERRUPTED, endless);
    for (var question : questions) {
      limited.forEach(
          (limit, space) -> {
            if (limit == Limit.INTERRUPTED) {
              Thread.currentThread().interrupt();
            }
            Throwable thrown = catchThrowable(() -> question.accept(space));
            assertThat(Thread.interrupted()).isEqualTo(limit == Limit.INTERRUPTED);
            assertThat(thrown)
                .isInstanceOfSatisfying(
                    LimitException.class, e -> assertThat(e.limit()).isEqualTo(limit));
          });
    }
  }

  @Test
  void goalsAndPathsOfAnInfiniteSpaceComeInOrder() {
    var near = plane.to(new Cell(1, 1));

    assertThat(near.bestPaths().limit(7).map(Route::cost))
        .containsExactly(2.0, 2.0, 4.0, 4.0, 4.0, 4.0, 6.0);
    assertThat(near.costs((from, to) -> 3).maxMoves(4).bestPaths()).hasSize(6);
    assertThat(plane.toAny(List.of(new Cell(9, 0), new Cell(2, 0))).eachGoal().map(Route::cost))
        .containsExactly(2.0, 9.0);
    assertThat(plane.to(new Cell(60, 50)).onBestPaths())
        .hasSize(61 * 51)
        .startsWith(new Cell(0, 0));
  }

  @Test
  void aStoppedSearchTellsHowNearItCame() {
    var far =
        plane
            .to(new Cell(1000, 0))
            .guidedBy(cell -> Math.abs(1000 - cell.x()) + Math.abs(cell.y()));

    var closest = far.maxExpansions(10).search().closest();

    assertThat(closest.result()).isInstanceOf(SearchResult.LimitReached.class);
    assertThat(closest.estimate()).isEqualTo(990);
    assertThat(far.route(closest.path().orElseThrow()).end()).isEqualTo(new Cell(10, 0));
    assertThat(far.maxMoves(4).closest().end()).isEqualTo(new Cell(4, 0));
    assertThatThrownBy(plane.to(new Cell(1, 1))::closest).hasMessageContaining("needs a heuristic");
  }

  @Test
  void aNearnessThatOverestimatesStillLeadsToTheGoal() {
    var sums = StateSpace.from(1).moves(n -> List.of(n + 1, 3 * n, n - 1)).to(26);

    assertThat(sums.guidedBy(n -> Math.abs(26 - n)).closest().states())
        .containsExactly(1, 3, 9, 27, 26);
  }

  @Test
  void parallelMovesKeepTheirOwnActionsAndRepeatedOnesCountOnce() {
    var fares = Map.of("bus", 2, "tram", 3);
    var ride =
        StateSpace.from(0)
            .actions(stop -> fares.keySet(), (stop, by) -> stop + 1)
            .costs((stop, by) -> fares.get(by));

    assertThat(ride.to(1).bestPaths().map(Route::actions))
        .containsExactly(List.of("bus"), List.of("tram"));
    assertThat(StateSpace.from(1).moves(n -> List.of(n + 1, 2 * n)).to(2).bestPaths()).hasSize(1);
  }

  @Test
  void aHeuristicThatIsTooHighForOneGoalIsReported() {
    var both =
        plane
            .toAny(List.of(new Cell(-2, 0), new Cell(5, 0)))
            .guidedBy(cell -> Math.abs(5 - cell.x()));

    assertThatThrownBy(() -> both.eachGoal().toList())
        .hasMessageContaining("must not overestimate");
  }

  @Test
  void theBestPathsOfLargerGraphsCostWhatYenFinds() {
    Random random = new Random(7);
    for (int trial = 0; trial < 20; trial++) {
      Digraph graph = Digraph.firstToLast(120);
      var peer =
          new SimpleDirectedWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
      IntStream.range(0, graph.size).forEach(peer::addVertex);
      for (int arc = 0; arc < 5 * graph.size; arc++) {
        int from = random.nextInt(graph.size);
        int to = from + random.nextInt(19) - 9;
        if (to != from && peer.containsVertex(to) && !peer.containsEdge(from, to)) {
          int cost = random.nextInt(50);
          graph.arc(from, to, cost);
          peer.setEdgeWeight(peer.addEdge(from, to), cost);
        }
      }

      var found =
          Search.of(Form.DENSE.of(graph))
              .bestPaths()
              .limit(60)
              .flatMap(result -> result.best().stream());

      assertThat(found.map(Solution::cost).toList())
          .isEqualTo(
              new YenKShortestPath<>(peer)
                  .getPaths(0, graph.size - 1, 60).stream().map(GraphPath::getWeight).toList());
    }
  }
}
