package dev.statespace;

import static dev.statespace.fixtures.Counter.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SearchResult.LimitReached;
import dev.statespace.SearchResult.NoneWithinBound;
import dev.statespace.SearchResult.Solved;
import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.fixtures.PancakeStack;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LimitsTest {
  private static Search<Counter.At> endless(String strategy) {
    return Search.of(Counter.endless()).using(strategy);
  }

  private static Limit limitOf(Search<?> search) {
    return ((LimitReached<?>) search.run()).limit();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar", "dfs"})
  void eachLimitStopsAnEndlessSearch(String strategy) {
    assertThat(limitOf(endless(strategy).timeout(Duration.ofMillis(20)))).isEqualTo(Limit.TIME);
    assertThat(limitOf(endless(strategy).maxExpansions(500))).isEqualTo(Limit.EXPANSIONS);
    assertThat(endless(strategy).maxExpansions(500).run().statistics().expanded()).isEqualTo(500);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar:table=on", "dfs"})
  void theStructuresStayWithinTheMemoryLimit(String strategy) {
    LimitReached<?> result = (LimitReached<?>) endless(strategy).maxMemory(100_000).run();

    assertThat(result.limit()).isEqualTo(Limit.MEMORY);
    assertThat(result.statistics().peakBytes()).isBetween(50_000L, 100_000L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void anInterruptStopsTheSearchAndStaysSet(String strategy) {
    Counter interrupting =
        new Counter(
            n -> false,
            n -> {
              if (n == 100) {
                Thread.currentThread().interrupt();
              }
              return List.of(to(n + 1, 1));
            });

    SearchResult<?> result = Search.of(interrupting).using(strategy).run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(((LimitReached<?>) result).limit()).isEqualTo(Limit.INTERRUPTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void aLimitIsNoticedSoonAfterExpansionsTurnSlow(String strategy) {
    AtomicInteger slowCalls = new AtomicInteger();
    Counter slowing =
        new Counter(
            n -> false,
            n -> {
              if (n > 50_000) {
                slowCalls.incrementAndGet();
                Thread.currentThread().interrupt();
                for (long end = System.nanoTime() + 10_000_000; System.nanoTime() < end; ) {
                  Thread.onSpinWait();
                }
              }
              return List.of(to(n + 1, 1));
            });

    Limit limit = limitOf(Search.of(slowing).using(strategy));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(limit).isEqualTo(Limit.INTERRUPTED);
    assertThat(slowCalls).hasValueLessThan(100);
  }

  @Test
  void aHeapFullOfTheAuthorsObjectsIsALimit() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process child =
        new ProcessBuilder(java, "-Xmx48m", "-cp", classPath, HeapFiller.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(child.inputReader().lines()).endsWith("MEMORY", "MEMORY");
  }

  @Test
  void aLimitReportsTheClosestStateAndTheBoundProven() {
    Counter line = new Counter(n -> n == 100, n -> List.of(to(n + 1, 1)));

    LimitReached<Counter.At> result =
        (LimitReached<Counter.At>)
            Search.of(line).guidedBy(at -> (100 - at.number()) / 2.0).maxExpansions(10).run();

    assertThat(result.closest()).contains(new Counter.At(10));
    assertThat(result.lowerBound()).isEqualTo(55);
  }

  @Test
  void zeroIsARealBoundOnCost() {
    assertThat(endless("auto").maxCost(0).run()).isInstanceOf(NoneWithinBound.class);
  }

  @Test
  void roundingDoesNotPushASumOverItsBound() {
    Digraph graph = Digraph.firstToLast(3).arc(0, 1, 0.1).arc(1, 2, 0.2);

    assertThat(Search.of(Form.PACKED.of(graph)).maxCost(0.3).run()).isInstanceOf(Solved.class);
  }

  @Test
  void autoGoesOnWithIdastarWhenAstarFillsMemory() {
    Search<?> search = Search.of(PancakeStack.shuffled(10, 1));
    Solved<?> roomy = (Solved<?>) search.run();

    Solved<?> cramped = (Solved<?>) search.maxMemory(20_000).run();

    assertThat(roomy.statistics().strategy()).isEqualTo("astar");
    assertThat(cramped.statistics().strategy()).isEqualTo("idastar");
    assertThat(cramped.statistics().reason()).contains("astar filled memory");
    assertThat(cramped.optimal()).isTrue();
    assertThat(cramped.solution().cost()).isEqualTo(roomy.solution().cost());
  }

  @Test
  void anytimeReportsEverCheaperSolutionsWithTrueBounds() {
    Digraph graph = Digraph.firstToLast(4).arc(0, 3, 10).arc(0, 1, 1).arc(1, 3, 6);
    graph.arc(0, 2, 1).arc(2, 3, 5).toGoal = new double[] {4, 3, 5, 0};
    List<Double> costs = new ArrayList<>();
    List<Double> bounds = new ArrayList<>();

    Search.of(Form.RECORD.of(graph))
        .using("anytime")
        .onImprovement(
            (solution, bound) -> {
              costs.add(solution.cost());
              bounds.add(bound);
            })
        .run();

    assertThat(costs).containsExactly(10.0, 7.0, 6.0);
    assertThat(bounds).containsExactly(4.0, 6.0, 6.0);
  }

  /** Runs in a JVM of its own, with a small heap. */
  static final class HeapFiller implements Problem<HeapFiller.Heavy> {
    record Heavy(String text) implements State {}

    public static void main(String[] arguments) {
      for (String strategy : List.of("bfs", "astar")) {
        System.out.println(limitOf(Search.of(new HeapFiller()).using(strategy)));
      }
    }

    @Override
    public Heavy start() {
      return new Heavy("x".repeat(300));
    }

    @Override
    public boolean isGoal(Heavy state) {
      return false;
    }

    @Override
    public List<Successor<Heavy>> successors(Heavy state) {
      return List.of(
          Successor.of("a", new Heavy(state.text() + "a")),
          Successor.of("b", new Heavy(state.text() + "b")));
    }
  }

  @Test
  void anInterruptOfASearchInsideTheHeuristicStopsTheOuterOne() {
    SearchResult<?> result =
        StateSpace.from(0)
            .moves(n -> List.of(n + 1))
            .to(5)
            .guidedBy(
                n -> {
                  Thread.currentThread().interrupt();
                  return StateSpace.from(n)
                      .moves(m -> List.of(m + 1))
                      .to(5)
                      .shortestPath()
                      .orElseThrow()
                      .cost();
                })
            .search()
            .run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(((LimitReached<?>) result).limit()).isEqualTo(Limit.INTERRUPTED);
  }
}
