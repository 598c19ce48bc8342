package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Digraph;
import dev.statespace.fixtures.Form;
import dev.statespace.internal.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.LongRange;
import org.assertj.core.data.Percentage;

/** Each question against a list of every loopless path, with and without bounds. */
class QuestionsTest {
  private static final Percentage ROUNDING = Percentage.withPercentage(1e-10);

  @Property(tries = 1000, seed = "1", shrinking = ShrinkingMode.OFF)
  void distancesAreTheCheapestPaths(@ForAll @LongRange(max = 1L << 40) long seed) {
    checkDistances(Trial.of(seed));
  }

  private static <S extends State> void checkDistances(Trial<S> trial) {
    Map<Integer, Double> expected = cheapestByEnd(trial.paths);
    Distances<S, Solution<S>> distances = trial.search.distances();
    List<Distances.Reached<S>> all = distances.stream().toList();

    assertSameCosts(all.stream().map(Distances.Reached::cost).toList(), expected.values());
    Distances<S, Solution<S>> fresh = trial.search.distances();
    for (Distances.Reached<S> reached : all) {
      Solution<S> path = fresh.pathTo(reached.state()).orElseThrow();
      assertThat(path.states()).endsWith(reached.state());
      assertThat(reached.cost()).isCloseTo(expected.remove(trial.walkOf(path).end()), ROUNDING);
      assertThat(path.cost()).isCloseTo(reached.cost(), ROUNDING);
      assertThat(distances.toMap().get(reached.state())).isEqualTo(reached.cost());
    }
    for (S goal : ((Reversible<S>) trial.problem).goals()) {
      boolean listed = all.stream().anyMatch(reached -> reached.state().equals(goal));
      assertThat(distances.toMap().containsKey(goal)).isEqualTo(listed);
      assertThat(fresh.pathTo(goal).isPresent()).isEqualTo(listed);
    }
  }

  @Property(tries = 1000, seed = "2", shrinking = ShrinkingMode.OFF)
  void eachGoalGetsItsCheapestPath(@ForAll @LongRange(max = 1L << 40) long seed) {
    Trial<?> trial = Trial.of(seed);
    Map<Integer, Double> expected = cheapestByEnd(trial.paths);
    expected.keySet().retainAll(trial.graph.goals);

    List<Walk> found = trial.walksOf(trial.search.eachGoal().toList());

    assertSameCosts(found.stream().map(Walk::cost).toList(), expected.values());
    found.forEach(walk -> assertThat(walk.cost).isCloseTo(expected.remove(walk.end()), ROUNDING));
  }

  @Property(tries = 2000, seed = "3", shrinking = ShrinkingMode.OFF)
  void bestPathsAreAllTheLooplessSolutionsInOrder(@ForAll @LongRange(max = 1L << 40) long seed) {
    Trial<?> trial = Trial.of(seed);

    List<Walk> found = trial.walksOf(trial.search.bestPaths().toList());

    assertThat(found).hasSameSizeAs(trial.solutions());
    assertThat(Set.copyOf(found)).isEqualTo(Set.copyOf(trial.solutions()));
    assertSameCosts(
        found.stream().map(Walk::cost).toList(),
        trial.solutions().stream().map(Walk::cost).toList());
  }

  @Property(tries = 2000, seed = "4", shrinking = ShrinkingMode.OFF)
  void aLimitOnMovesGivesTheCheapestThatIsShortEnough(
      @ForAll @LongRange(max = 1L << 40) long seed) {
    Trial<?> trial = Trial.of(seed);

    SearchResult<?> result = trial.search.run();

    List<Double> costs = trial.solutions().stream().map(Walk::cost).sorted().limit(1).toList();
    assertSameCosts(trial.walksOf(List.of(result)).stream().map(Walk::cost).toList(), costs);
    if (result instanceof SearchResult.Solved<?> solved) {
      assertThat(solved.optimal()).isTrue();
    }
  }

  @Property(tries = 2000, seed = "5", shrinking = ShrinkingMode.OFF)
  void theClosestHasTheLeastEstimateAndThenTheLeastCost(
      @ForAll @LongRange(max = 1L << 40) long seed) {
    Trial<?> trial = Trial.of(seed);
    double[] estimates = trial.graph.toGoal;
    Random random = new Random(seed);
    // Any estimate is admissible at a dead end.
    Arrays.setAll(
        estimates,
        v ->
            Double.isInfinite(estimates[v]) && random.nextInt(4) > 0
                ? random.nextInt(5) / 2.0
                : estimates[v]);
    Comparator<Walk> nearest = Comparator.comparingDouble(walk -> estimates[walk.end()]);
    Walk expected =
        Collections.min(
            trial.solutions().isEmpty() ? trial.paths : trial.solutions(),
            nearest.thenComparingDouble(Walk::cost));

    Closest<?> closest = trial.search.closest();

    Walk found = trial.walkOf(closest.path().orElseThrow());
    assertThat(closest.estimate())
        .isEqualTo(estimates[expected.end()])
        .isEqualTo(estimates[found.end()]);
    assertThat(found.cost).isCloseTo(expected.cost, ROUNDING);
    assertThat(trial.walksOf(List.of(closest.result())).isEmpty())
        .isEqualTo(trial.solutions().isEmpty());
  }

  @Property(tries = 1000, seed = "6", shrinking = ShrinkingMode.OFF)
  void aStateIsOnABestPathIfTheWaysToItAndFromItAddUp(
      @ForAll @LongRange(max = 1L << 40) long seed) {
    Digraph graph = Digraph.random(new Random(Hashing.of(seed)), 8);
    double optimum = graph.optimum();
    Set<Integer> expected = new HashSet<>();
    for (Walk head : walks(graph, graph.starts)) {
      if (!head.passesGoal(graph)) {
        for (Walk tail : walks(graph, List.of(head.end()))) {
          if (graph.goals.contains(tail.end()) && head.cost + tail.cost <= optimum * (1 + 1e-12)) {
            expected.add(head.end());
          }
        }
      }
    }

    List<? extends State> states = Search.of(Form.RECORD.of(graph)).allOptimal().states();

    assertThat(states.stream().map(state -> (int) ((Form.Place) state).vertex()))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static void assertSameCosts(List<Double> found, Collection<Double> unsorted) {
    List<Double> expected = unsorted.stream().sorted().toList();
    assertThat(found).hasSameSizeAs(expected);
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i)).isCloseTo(expected.get(i), ROUNDING);
    }
  }

  private static Map<Integer, Double> cheapestByEnd(List<Walk> walks) {
    return walks.stream().collect(Collectors.toMap(Walk::end, Walk::cost, Math::min, HashMap::new));
  }

  /** Every loopless path from some vertices. */
  private static List<Walk> walks(Digraph graph, List<Integer> from) {
    List<Walk> all = new ArrayList<>();
    from.stream().distinct().forEach(start -> all.add(new Walk(List.of(start), List.of(), 0)));
    for (int i = 0; i < all.size(); i++) {
      Walk walk = all.get(i);
      for (int number : graph.arcsAt(walk.end(), false)) {
        if (!walk.vertices.contains(graph.arcs.get(number).to())) {
          all.add(walk.along(graph, number));
        }
      }
    }
    return all;
  }

  private record Walk(List<Integer> vertices, List<Integer> arcs, double cost) {
    int end() {
      return vertices.get(arcs.size());
    }

    boolean passesGoal(Digraph graph) {
      return vertices.subList(0, arcs.size()).stream().anyMatch(graph.goals::contains);
    }

    Walk along(Digraph graph, int number) {
      Digraph.Arc arc = graph.arcs.get(number);
      assertThat(arc.from()).isEqualTo(end());
      return new Walk(with(vertices, arc.to()), with(arcs, number), cost + arc.cost());
    }

    private static List<Integer> with(List<Integer> list, int last) {
      return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
  }

  /** A random graph in a random form, under random bounds, and the paths within those. */
  private record Trial<S extends State>(
      Digraph graph, Problem<S> problem, Search<S> search, List<Walk> paths) {
    static Trial<?> of(long seed) {
      Random random = new Random(Hashing.of(seed));
      Digraph graph = Digraph.random(random, 9);
      return of(graph, Form.values()[random.nextInt(Form.values().length)].of(graph), random);
    }

    private static <S extends State> Trial<S> of(Digraph graph, Problem<S> problem, Random random) {
      List<Walk> paths = walks(graph, graph.starts);
      Search<S> search = Search.of(problem);
      if (random.nextInt(3) == 0) {
        double maxCost = paths.get(random.nextInt(paths.size())).cost;
        paths.removeIf(walk -> walk.cost > maxCost * (1 + 1e-12));
        search = search.maxCost(maxCost);
      }
      if (random.nextBoolean()) {
        int maxMoves = random.nextInt(5);
        paths.removeIf(walk -> walk.arcs.size() > maxMoves);
        search = search.maxMoves(maxMoves);
      }
      return new Trial<>(graph, problem, search, paths);
    }

    List<Walk> solutions() {
      return paths.stream()
          .filter(walk -> graph.goals.contains(walk.end()) && !walk.passesGoal(graph))
          .toList();
    }

    /** The path in the graph's terms. It must be one of those within the bounds. */
    Walk walkOf(Solution<?> path) {
      int start = graph.starts.get(problem.starts().indexOf(path.states().get(0)));
      Walk walk = new Walk(List.of(start), List.of(), 0);
      for (String action : path.actions()) {
        walk = walk.along(graph, Integer.parseInt(action.substring(1)));
      }
      assertThat(path.cost()).isEqualTo(walk.cost);
      assertThat(paths).contains(walk);
      return walk;
    }

    /** The solutions among some results, which must say truly why there is none. */
    List<Walk> walksOf(List<? extends SearchResult<?>> results) {
      if (results.get(0).best().isPresent()) {
        return results.stream().map(result -> walkOf(result.best().orElseThrow())).toList();
      }
      assertThat(results).singleElement().isNotInstanceOf(SearchResult.LimitReached.class);
      if (Double.isFinite(graph.optimum())) {
        assertThat(results.get(0)).isInstanceOf(SearchResult.NoneWithinBound.class);
      }
      return List.of();
    }
  }
}
