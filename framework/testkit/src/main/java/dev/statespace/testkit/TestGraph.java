package dev.statespace.testkit;

import dev.statespace.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * A small directed graph whose true distances are known.
 *
 * @param size how many vertices it has, numbered from 0
 * @param arcs its arcs; an arc's place in the list is its action
 * @param starts where a solution may begin
 * @param goals where it may end
 */
record TestGraph(int size, List<Arc> arcs, List<Integer> starts, List<Integer> goals) {
  record Arc(int from, int to, double cost) {
    @Override
    public String toString() {
      return from + ">" + to + " (" + cost + ")";
    }
  }

  /** The kinds of cost that trip up different algorithms. All their sums are exact. */
  enum Costs {
    UNIT("unit costs", random -> 1),
    WHOLE("whole costs", random -> 1 + random.nextInt(9)),
    ZERO("moves and cycles that cost nothing", random -> random.nextInt(3)),
    FRACTIONAL("fractional costs", random -> random.nextInt(40) / 8.0),
    HUGE("costs beyond an int", random -> random.nextInt(4) * 3e9 + random.nextInt(3));

    final String description;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToDoubleFunction<Random> draw;

    Costs(String description, ToDoubleFunction<Random> draw) {
      this.description = description;
      this.draw = draw;
    }
  }

  /** It may have loops, parallel arcs, several starts or goals, and no path. */
  static TestGraph random(Random random, Costs costs) {
    int size = 4 + random.nextInt(8);
    List<Arc> arcs = new ArrayList<>();
    for (int left = size + random.nextInt(2 * size); left > 0; left--) {
      int from = random.nextInt(size);
      // Most arcs are short, so that paths are long and have rivals.
      int to = random.nextInt(4) == 0 ? random.nextInt(size) : from + 1 + random.nextInt(3);
      arcs.add(new Arc(from, Math.min(to, size - 1), costs.draw.applyAsDouble(random)));
    }
    return new TestGraph(
        size,
        arcs,
        random.nextInt(5) == 0 ? List.of(0, 1) : List.of(0),
        random.nextInt(5) == 0 ? List.of(size - 2, size - 1) : List.of(size - 1));
  }

  /** Each vertex's true cost to a goal. */
  double[] toGoal() {
    return bellmanFord(goals, arcs.stream().map(a -> new Arc(a.to, a.from, a.cost)).toList());
  }

  /** Each vertex's true cost from a start. */
  double[] fromStart() {
    return bellmanFord(starts, arcs);
  }

  /** Infinite if there is no solution. */
  double optimum() {
    return nearestGoal(fromStart());
  }

  double fewestSteps() {
    return nearestGoal(
        bellmanFord(starts, arcs.stream().map(a -> new Arc(a.from, a.to, 1)).toList()));
  }

  /** The strongest traits that are true of it. */
  Set<Trait> traits() {
    if (arcs.stream().allMatch(arc -> arc.cost == 1)) {
      return Set.of(Trait.UNIT_COSTS, Trait.THREAD_SAFE);
    }
    return arcs.stream().allMatch(arc -> arc.cost == Math.rint(arc.cost))
        ? Set.of(Trait.WHOLE_COSTS, Trait.THREAD_SAFE)
        : Set.of(Trait.THREAD_SAFE);
  }

  private double nearestGoal(double[] distances) {
    return goals.stream().mapToDouble(goal -> distances[goal]).min().orElseThrow();
  }

  private double[] bellmanFord(List<Integer> sources, List<Arc> ways) {
    double[] distances = new double[size];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    sources.forEach(source -> distances[source] = 0);
    for (int round = 0; round < size; round++) {
      for (Arc arc : ways) {
        distances[arc.to] = Math.min(distances[arc.to], distances[arc.from] + arc.cost);
      }
    }
    return distances;
  }
}
