package dev.statespace;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.StateSpace.Route;
import dev.statespace.StateSpace.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maximising and counting, against tables of all the walks of small graphs. */
class RewardsTest {
  private record Arc(int from, int to, int reward) {}

  /** With no goals, a walk ends anywhere. */
  private record Graph(int size, List<Arc> arcs, Set<Integer> starts, Set<Integer> goals) {
    static Graph random(Random random) {
      int size = 1 + random.nextInt(8);
      boolean acyclic = random.nextInt(3) == 0;
      int bias = random.nextInt(7);
      List<Arc> arcs = new ArrayList<>();
      for (int i = random.nextInt(3 * size); i > 0; i--) {
        Arc arc = new Arc(random.nextInt(size), random.nextInt(size), random.nextInt(8) - bias);
        if (!acyclic || arc.from < arc.to) {
          arcs.add(arc);
        }
      }
      return new Graph(
          size,
          arcs,
          some(random, 1 + random.nextInt(2), size),
          some(random, random.nextInt(3), size));
    }

    static Set<Integer> some(Random random, int count, int size) {
      return random.ints(count, 0, size).boxed().collect(Collectors.toCollection(TreeSet::new));
    }

    StateSpace<Integer, Arc> space() {
      var space =
          StateSpace.<Integer>fromAny(starts)
              .<Arc>actions(
                  at -> arcs.stream().filter(arc -> arc.from == at).toList(), (at, arc) -> arc.to);
      return goals.isEmpty() ? space : space.until(goals::contains);
    }

    /** By vertex: the most that a walk of up to so many moves earns from there. */
    double[] best(int moves) {
      double[] best = new double[size];
      Arrays.setAll(best, at -> goals.isEmpty() || goals.contains(at) ? 0 : NEGATIVE_INFINITY);
      for (int move = 0; move < moves; move++) {
        double[] before = best.clone();
        for (Arc arc : arcs) {
          if (!goals.contains(arc.from)) {
            best[arc.from] = Math.max(best[arc.from], arc.reward + before[arc.to]);
          }
        }
      }
      return best;
    }

    double optimum(int moves) {
      double[] best = best(moves);
      return starts.stream().mapToDouble(start -> best[start]).max().orElseThrow();
    }

    BigInteger paths(int moves) {
      BigInteger[] paths = new BigInteger[size];
      Arrays.fill(paths, BigInteger.ZERO);
      for (int move = 0; move <= moves; move++) {
        BigInteger[] before = paths.clone();
        Arrays.setAll(paths, at -> goals.contains(at) ? BigInteger.ONE : BigInteger.ZERO);
        for (Arc arc : arcs) {
          if (!goals.contains(arc.from)) {
            paths[arc.from] = paths[arc.from].add(before[arc.to]);
          }
        }
      }
      return starts.stream().map(start -> paths[start]).reduce(BigInteger.ZERO, BigInteger::add);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "cabs", "astar", "dfbnb"})
  void theBestWalkIsFoundOrItsEndlessCycleShown(String strategy) {
    int endless = 0;
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed * 7919L);
      Graph graph = Graph.random(random);
      var space = graph.space().rewards((at, arc) -> arc.reward).using(strategy);
      if (graph.optimum(1000) > graph.optimum(graph.size)) {
        endless++;
        assertThatThrownBy(space::maximize, "seed %d", seed)
            .isInstanceOf(ProblemException.class)
            .hasMessageContaining("cycle earns");
      } else {
        double[] bounds = graph.best(1000);
        Arrays.setAll(bounds, at -> bounds[at] + random.nextInt(3));
        assertEarns(space, graph, graph.optimum(graph.size), seed);
        assertEarns(space.atMost(at -> bounds[at]), graph, graph.optimum(graph.size), seed);
      }
      int moves = random.nextInt(7);
      assertEarns(space.maxMoves(moves), graph, graph.optimum(moves), seed);
    }
    assertThat(endless).isBetween(60, 400);
  }

  private static void assertEarns(
      StateSpace<Integer, Arc> space, Graph graph, double optimum, int seed) {
    Optional<Route<Integer, Arc>> route = space.maximize();
    assertThat(route.map(Route::reward).orElse(NEGATIVE_INFINITY))
        .as("seed %d", seed)
        .isEqualTo(optimum);
    route.ifPresent(
        found ->
            assertThat(found.actions().stream().mapToDouble(Arc::reward).sum()).isEqualTo(optimum));

    PausedSearch<Value<Integer>> paused = space.search().paused();
    Optional<SearchResult<Value<Integer>>> end = Optional.empty();
    while (end.isEmpty()) {
      end = paused.advance(1);
    }
    assertThat(end.get().best().map(Solution::reward)).isEqualTo(route.map(Route::reward));

    if (space.maxExpansions(seed % 9).search().run()
        instanceof SearchResult.LimitReached<?> stopped) {
      assertThat(optimum).as("%s", graph).isBetween(stopped.lowerBound(), stopped.upperBound());
    }
  }

  @Test
  void everyPathIsCountedOrItsCycleShown() {
    for (int seed = 0; seed < 800; seed++) {
      Graph graph = Graph.random(new Random(seed * 7919L));
      var space = graph.space().until(graph.goals::contains).dominance(at -> 0, at -> at);
      if (graph.paths(40).equals(graph.paths(graph.size))) {
        assertThat(space.countPaths()).as("seed %d", seed).isEqualTo(graph.paths(40));
      } else {
        assertThatThrownBy(space::countPaths, "seed %d", seed)
            .hasMessageContaining("infinitely many");
      }
      assertThat(space.maxMoves(seed % 90).countPaths()).isEqualTo(graph.paths(seed % 90));
    }
  }

  @Test
  void aCycleIsShownStateByState() {
    var space = StateSpace.from(0).moves(n -> n == 3 ? List.of(1, 4) : List.of(n + 1)).to(4);

    assertThatThrownBy(space::countPaths).hasMessageEndingWith("  1\n  -> 2\n  -> 3\n  -> 1");
    assertThatThrownBy(space::maximize).hasMessageContainingAll("earns 3 each time round", "-> 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "astar", "dfbnb"})
  void aCycleThatGainsOnlyByRoundingIsNone(String strategy) {
    double[] rewards = {0.1, 0.2, -0.3};
    var space =
        StateSpace.from(0).moves(n -> List.of((n + 1) % 3)).rewards((n, next) -> rewards[n]);

    assertThat(space.using(strategy).maximize().orElseThrow().states()).containsExactly(0, 1, 2);
  }

  @Test
  void aLongPathNeedsNoStack() {
    var line = StateSpace.from(0).moves(n -> List.of(n + 1)).to(100_000);

    assertThat(line.maximize().orElseThrow().reward()).isEqualTo(100_000);
    assertThat(line.countPaths()).isEqualTo(1);
  }

  private record Pack(int next, long room) {}

  /** Every subset has its own weight, and none is dominated. */
  private static StateSpace<Pack, Long> subsets(int items, Set<Thread> threads) {
    long[] weights = new Random(1).longs(items, 1L << 30, 1L << 31).toArray();
    return StateSpace.from(new Pack(0, Arrays.stream(weights).sum() / 2))
        .<Long>actions(
            pack -> List.of(weights[pack.next], 0L),
            (pack, weight) -> {
              threads.add(Thread.currentThread());
              return weight <= pack.room ? new Pack(pack.next + 1, pack.room - weight) : null;
            })
        .until(pack -> pack.next == items)
        .rewards((pack, weight) -> weight)
        .atMost(Pack::room)
        .dominance(Pack::next, Pack::room);
  }

  @Test
  void threadsChangeNeitherTheRouteNorTheWork() {
    var space = subsets(19, ConcurrentHashMap.newKeySet());
    var alone = space.search().run();
    var together = space.threads(3).search().run();

    assertThat(together.best()).isPresent().isEqualTo(alone.best());
    assertThat(together.statistics().expanded()).isEqualTo(alone.statistics().expanded());
  }

  @Test
  void outOfMemoryItHasASolutionAndAGapThatClosed() {
    List<Double> gaps = new ArrayList<>();
    var result =
        subsets(28, ConcurrentHashMap.newKeySet())
            .maxMemory(4 << 20)
            .search()
            .onImprovement((best, bound) -> gaps.add(bound - best.reward()))
            .run();

    var stopped = (SearchResult.LimitReached<?>) result;
    assertThat(stopped.limit()).isEqualTo(Limit.MEMORY);
    assertThat(stopped.lowerBound())
        .isEqualTo(result.best().orElseThrow().reward())
        .isLessThan(stopped.upperBound());
    assertThat(gaps)
        .hasSizeGreaterThan(1)
        .allMatch(gap -> gap > 0)
        .isSortedAccordingTo((a, b) -> Double.compare(b, a));
  }

  @Test
  void aWalkThatCarriesItsVisitedSetGetsNoTable() {
    record Walk(int at, long visited) {}
    // In a tree no two paths meet.
    var walks =
        StateSpace.from(new Walk(0, 1))
            .moves(
                w ->
                    IntStream.range(0, w.at < 16 ? 2 : 0)
                        .mapToObj(i -> new Walk(w.at + 1, 2 * w.visited + i))
                        .toList())
            .rewards((from, to) -> to.visited % 7);

    var result = walks.search().run();

    assertThat(result.statistics().strategy()).isEqualTo("dfbnb");
    assertThat(result.best().orElseThrow().reward())
        .isEqualTo(walks.using("astar").maximize().orElseThrow().reward());
  }

  /** Long enough for a depth-first search to dive, and to be cut short in a dive. */
  @Test
  void aDeepSearchWithNoTableAgreesWithOneThatHasIt() {
    for (int seed = 0; seed < 30; seed++) {
      int[] rewards = new Random(seed * 7919L).ints(400, -5, 6).toArray();
      int end = seed % 2 == 0 ? 20 : 300;
      var space =
          StateSpace.from(0)
              .moves(
                  n ->
                      n >= end
                          ? List.<Integer>of()
                          : n < 18 ? List.of(n + 1, n + 2) : List.of(n + 1))
              .rewards((n, next) -> rewards[n + next / 4]);
      space = seed % 3 == 0 ? space : space.to(end);
      space = seed % 5 == 0 ? space.maxMoves(end - 7) : space;

      assertThat(space.using("dfbnb").maximize().map(Route::reward))
          .isPresent()
          .isEqualTo(space.using("astar").maximize().map(Route::reward));
    }
  }

  @Test
  void whatCannotBeHonouredIsRefusedByName() {
    var space = StateSpace.from(0).moves(n -> List.of(n + 1)).to(3).rewards((n, next) -> next);

    assertThatThrownBy(space.using("bfs")::maximize).hasMessageContaining("bfs needs costs");
    assertThatThrownBy(space::shortestPath).hasMessageContaining("call maximize");
    assertThatThrownBy(space::distances).hasMessageContaining("distances needs costs");
    assertThatThrownBy(space.maxCost(3)::maximize).hasMessageContaining("limit on cost");
    assertThatThrownBy(space.costs((n, next) -> 1)::maximize)
        .hasMessageContaining("in place of costs");
    assertThatThrownBy(space.atMost(n -> 1)::maximize).hasMessageContaining("more than atMost");
    assertThatThrownBy(space.atMost(n -> Double.NaN)::maximize)
        .hasMessageContaining("not a number at the state 0");
    assertThatThrownBy(space.rewards((n, next) -> POSITIVE_INFINITY)::maximize)
        .hasMessageContaining("a reward must be finite");
    assertThatThrownBy(space.distinctBy(n -> new int[] {n})::maximize)
        .hasMessageContaining("the key of distinctBy");
  }

  @Test
  void rewardsThatOverflowAreAnErrorAndNotNoSolution() {
    var line = StateSpace.from(0).moves(n -> n < 3 ? List.of(n + 1) : List.of()).to(3);
    assertThatThrownBy(() -> line.rewards((from, to) -> -1e308).maximize())
        .hasMessageContaining("more than a double holds");
  }
}
