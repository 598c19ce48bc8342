package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.StateSpace.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A true dominance or symmetry changes the work, and never the answer. */
class DominanceTest {
  private record Car(int at, int charge, int coins) {}

  private record Road(int from, int to, int cost, int charge, int coins) {}

  private static StateSpace<Car, Road> roads(Random random, boolean acyclic) {
    int towns = 2 + random.nextInt(9);
    int coins = random.nextInt(2) * 6;
    List<Road> roads = new ArrayList<>();
    for (int i = 0; i < 8 * towns; i++) {
      int from = random.nextInt(towns);
      int to = from + (acyclic ? 1 + random.nextInt(5) / 4 : random.nextInt(3) - 1);
      int charge = random.nextInt(30) - 17;
      // More charge costs more, which makes long fronts.
      int cost = random.nextInt(4) == 0 ? 0 : 17 + charge + random.nextInt(3);
      roads.add(
          new Road(from, to, cost, cost == 0 ? -20 : charge, coins == 0 ? 0 : random.nextInt(3)));
    }
    return StateSpace.fromAny(List.of(new Car(0, 20, coins), new Car(1, 3, 0)))
        .<Road>actions(
            car -> roads.stream().filter(road -> road.from == car.at).toList(),
            (car, road) ->
                car.charge + road.charge < 0 || car.coins < road.coins
                    ? null
                    : new Car(
                        road.to, Math.min(60, car.charge + road.charge), car.coins - road.coins))
        .until(car -> car.at == towns - 1);
  }

  private static StateSpace<Car, Road> pruned(StateSpace<Car, Road> space, int seed) {
    return seed % 2 == 0
        ? space.dominance(Car::at, Car::charge, Car::coins)
        : space.dominance(car -> List.of(car.at, car.coins), Car::charge);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "astar", "dijkstra", "cabs", "anytime", "bfs"})
  void theShortestPathIsThatOfTheWholeSpace(String strategy) {
    long whole = 0;
    long part = 0;
    for (int seed = 0; seed < 100; seed++) {
      var space = roads(new Random(seed * 7919L), seed % 3 == 0);
      space = strategy.equals("bfs") ? space : space.costs((car, road) -> road.cost);
      space = seed % 5 == 0 ? space.maxMoves(6) : seed % 7 == 0 ? space.maxCost(40) : space;
      var ours = pruned(space, seed).using(strategy);

      assertThat(ours.shortestPath().map(Route::cost))
          .as("seed %d", seed)
          .isEqualTo(space.using("dijkstra").shortestPath().map(Route::cost));
      whole += space.using(strategy).search().run().statistics().expanded();
      part += ours.search().run().statistics().expanded();
    }
    assertThat(part).isLessThan(whole * 9 / 10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "astar"})
  void theBestRewardIsThatOfTheWholeSpace(String strategy) {
    for (int seed = 0; seed < 100; seed++) {
      boolean acyclic = seed % 3 > 0;
      var space =
          roads(new Random(seed * 7919L), acyclic)
              .rewards((car, road) -> (acyclic ? 12 : 0) - road.cost);

      assertThat(pruned(space, seed).using(strategy).maximize().map(Route::reward))
          .as("seed %d", seed)
          .isEqualTo(space.maximize().map(Route::reward));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "astar", "cabs"})
  void aStateThatDominatesItsOwnChildStillReachesTheGoal(String strategy) {
    var waiting =
        StateSpace.from(5)
            .moves(left -> List.of(left - 1, left))
            .to(0)
            .dominance(left -> 0, left -> left)
            .using(strategy);

    assertThat(waiting.costs((left, next) -> 0).shortestPath()).isPresent();
    assertThat(waiting.rewards((left, next) -> 0).maximize()).isPresent();
  }

  @Test
  void questionsAboutEveryStateDoWithoutIt() {
    var space = roads(new Random(3), true).costs((car, road) -> road.cost);
    var ours = pruned(space, 0);

    assertThat(ours.distances().stream().count())
        .isEqualTo(space.distances().stream().count())
        .isGreaterThan(50);
    assertThat(ours.onBestPaths()).isEqualTo(space.onBestPaths());
    assertThat(ours.countPaths()).isEqualTo(space.countPaths());
  }

  /** Three like tokens on a ring, of which one steps or jumps. */
  private static List<List<Integer>> hops(List<Integer> tokens) {
    List<List<Integer>> next = new ArrayList<>();
    for (int token = 0; token < tokens.size(); token++) {
      for (int step : new int[] {1, -1, 3, -3}) {
        List<Integer> moved = new ArrayList<>(tokens);
        moved.set(token, Math.floorMod(tokens.get(token) + step, 11));
        if (!tokens.contains(moved.get(token))) {
          next.add(moved);
        }
      }
    }
    return next;
  }

  private static List<Integer> sorted(List<Integer> tokens) {
    return tokens.stream().sorted().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "bfs", "bibfs", "dijkstra", "astar", "cabs", "iddfs", "bae"})
  void underASymmetryTheRouteCanStillBePlayed(String strategy) {
    for (int seed = 0; seed < 20; seed++) {
      List<Integer> goal =
          new Random(seed * 7919L).ints(0, 11).distinct().limit(3).boxed().toList();
      var space = StateSpace.from(List.of(2, 0, 1)).moves(DominanceTest::hops);
      Optional<Double> fewest =
          space.until(tokens -> tokens.containsAll(goal)).shortestPath().map(Route::cost);

      var route =
          space
              .to(goal)
              .twoWay()
              .distinctBy(DominanceTest::sorted)
              .using(strategy)
              .shortestPath()
              .orElseThrow();

      assertThat(fewest).contains(route.cost());
      assertThat(route.states().get(0)).containsExactly(2, 0, 1);
      assertThat(route.end()).containsExactlyInAnyOrderElementsOf(goal);
      for (int step = 1; step < route.states().size(); step++) {
        assertThat(hops(route.states().get(step - 1))).contains(route.states().get(step));
      }
    }
  }

  @Test
  void aSymmetryMergesStatesButNotPaths() {
    var space =
        StateSpace.fromAny(List.of(List.of(2, 0, 1), List.of(0, 1, 2)))
            .moves(DominanceTest::hops)
            .until(tokens -> tokens.contains(7));
    var merged = space.distinctBy(DominanceTest::sorted);

    assertThat(merged.distances().stream()).hasSize(11 * 10 * 9 / 6);
    assertThat(merged.maxMoves(6).countPaths()).isEqualTo(space.maxMoves(6).countPaths());
  }

  @Test
  void aKeyThatForgetsTheWayInIsNotSearchedBackward() {
    // A state is the place, and the one before it. No move leads to the goal as it is written.
    var space =
        StateSpace.from(List.of(0, 0))
            .moves(
                at -> List.of(List.of(at.get(0) + 1, at.get(0)), List.of(at.get(0) + 2, at.get(0))))
            .predecessors(
                at ->
                    at.get(1) < 0
                        ? List.of()
                        : List.of(
                            List.of(at.get(1), at.get(1) - 1), List.of(at.get(1), at.get(1) - 2)))
            .to(List.of(8, -1))
            .distinctBy(at -> at.get(0));

    assertThat(space.shortestPath().map(Route::cost)).contains(4.0);
    assertThatThrownBy(space.using("bibfs")::shortestPath)
        .isInstanceOf(CannotRunException.class)
        .hasMessageContaining("distinctBy");
  }

  @Test
  void goalsWithOneKeyAreOneGoal() {
    var line =
        StateSpace.from(0)
            .moves(n -> List.of(n - 1, n + 1))
            .toAny(List.of(3, -3))
            .distinctBy(Math::abs)
            .maxExpansions(100);

    assertThat(line.eachGoal()).hasSize(1);
    assertThat(line.twoWay().search().eachGoal()).hasSize(1);
  }

  @Test
  void pathsThatEndAnywhereAreNotCounted() {
    var endless = StateSpace.from(0).moves(n -> List.<Integer>of()).rewards();

    assertThatThrownBy(endless.search()::countPaths).hasMessageContaining("needs a goal");
  }

  private record Pair(int one, int other) implements State {
    Pair sorted() {
      return new Pair(Math.min(one, other), Math.max(one, other));
    }
  }

  /** Two like tokens on a ring of tolls. Each estimate is consistent, but tells the two apart. */
  private record Tokens(List<Integer> tolls, Pair start, Pair goal, boolean merges)
      implements Reversible<Pair> {
    private int distance(int from, int to) {
      int between = sum(tolls.subList(Math.min(from, to), Math.max(from, to)));
      return Math.min(between, sum(tolls) - between);
    }

    private static int sum(List<Integer> numbers) {
      return numbers.stream().mapToInt(number -> number).sum();
    }

    @Override
    public List<Successor<Pair>> successors(Pair pair) {
      List<Successor<Pair>> moves = new ArrayList<>();
      for (int step : new int[] {1, -1}) {
        int one = Math.floorMod(pair.one + step, tolls.size());
        int other = Math.floorMod(pair.other + step, tolls.size());
        moves.add(
            Successor.of("one", new Pair(one, pair.other), tolls.get(step > 0 ? pair.one : one)));
        moves.add(
            Successor.of(
                "other", new Pair(pair.one, other), tolls.get(step > 0 ? pair.other : other)));
      }
      return moves;
    }

    @Override
    public List<Successor<Pair>> predecessors(Pair pair) {
      return successors(pair);
    }

    @Override
    public boolean isGoal(Pair pair) {
      return pair.sorted().equals(goal.sorted());
    }

    @Override
    public List<Pair> goals() {
      return List.of(goal, new Pair(goal.other, goal.one));
    }

    @Override
    public Heuristic<Pair> heuristic() {
      return Heuristic.consistent(
          pair -> Math.min(distance(pair.one, goal.one), distance(pair.one, goal.other)));
    }

    @Override
    public Heuristic<Pair> heuristicToStart() {
      return Heuristic.consistent(
          pair -> distance(start.one, pair.one) + distance(start.other, pair.other));
    }

    @Override
    public Optional<Function<Pair, ?>> distinctBy() {
      return merges ? Optional.of(Pair::sorted) : Optional.empty();
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.TWO_WAY, Trait.WHOLE_COSTS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "astar", "cabs"})
  void estimatesNeedNotShareTheSymmetry(String strategy) {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed * 7919L);
      List<Integer> tolls = random.ints(9, 1, 10).boxed().toList();
      Pair start = new Pair(random.nextInt(9), random.nextInt(9));
      Pair goal = new Pair(random.nextInt(9), random.nextInt(9));
      var whole = Search.of(new Tokens(tolls, start, goal, false)).using("dijkstra").run();
      var merged = Search.of(new Tokens(tolls, start, goal, true)).using(strategy).run();

      assertThat(merged.best().map(Solution::cost))
          .as("seed %d", seed)
          .isEqualTo(whole.best().map(Solution::cost));
    }
  }

  @Test
  void aStrategyThatRestsOnConsistencyRefusesAKey() {
    var tokens = new Tokens(List.of(1, 2, 3), new Pair(0, 0), new Pair(1, 2), true);

    assertThatThrownBy(Search.of(tokens).using("bae")::run).hasMessageContaining("distinctBy");
  }
}
