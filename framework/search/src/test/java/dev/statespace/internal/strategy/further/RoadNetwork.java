package dev.statespace.internal.strategy.further;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random graph and its oracle. A cost is a whole number of units, so Bellman-Ford is exact even
 * where the sums that a search sees are rounded.
 */
record RoadNetwork(
    long seed,
    int size,
    List<Arc> arcs,
    List<Integer> sources,
    List<Integer> targets,
    double unit,
    Guidance guidance)
    implements Reversible<RoadNetwork.Town> {
  static final long UNREACHABLE = Long.MAX_VALUE / 2;

  /** A name does not fit in a handle, so a handle used after its release gives a wrong answer. */
  record Town(String name) implements State {
    Town(int number) {
      this("town " + number);
    }

    int number() {
      return Integer.parseInt(name.substring(5));
    }
  }

  record Arc(int from, int to, long units) {}

  enum Guidance {
    NONE,
    HALF,
    PERFECT,
    /** Any share of the true cost, by vertex: admissible, and far from consistent. */
    ERRATIC
  }

  /** They have loops, free cycles, parallel arcs, several starts and goals, or no path. */
  static Stream<RoadNetwork> random(int count, int mostVertices) {
    return IntStream.range(0, count).mapToObj(seed -> draw(seed, mostVertices));
  }

  private static RoadNetwork draw(long seed, int mostVertices) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    int size = 4 + random.nextInt(mostVertices - 3);
    int least = random.nextInt(2);
    int spread = List.of(1, 2, 4, 30).get(random.nextInt(4));
    List<Arc> arcs = new ArrayList<>();
    for (int left = size + random.nextInt(size + size / 2); left > 0; left--) {
      int from = random.nextInt(size);
      int to = random.nextInt(6) == 0 ? random.nextInt(size) : from + 1 + random.nextInt(3);
      Arc arc = new Arc(from, Math.min(to, size - 1), least + random.nextInt(spread));
      arcs.add(arc);
      if (random.nextInt(4) == 0) {
        arcs.add(new Arc(arc.to, arc.from, arc.units));
      }
    }
    return new RoadNetwork(
        seed,
        size,
        arcs,
        random.nextInt(4) == 0 ? List.of(1, 0, 2, 1) : List.of(0),
        random.nextInt(4) == 0 ? List.of(size - 2, size - 1) : List.of(size - 1),
        List.of(1.0, 1.0, 0.1, 1e-9 / 3, 3e9 + 1, 1e300 / 7).get(random.nextInt(6)),
        Guidance.values()[random.nextInt(Guidance.values().length)]);
  }

  /** Each vertex's least units from a start, or to a goal, by paths of at most so many states. */
  long[] distances(boolean toGoal, int states) {
    long[] known = new long[size];
    Arrays.fill(known, UNREACHABLE);
    for (int root : toGoal ? targets : sources) {
      known[root] = 0;
    }
    for (int round = 1; round < states; round++) {
      long[] before = known.clone();
      for (Arc arc : arcs) {
        int far = toGoal ? arc.from : arc.to;
        known[far] = Math.min(known[far], before[toGoal ? arc.to : arc.from] + arc.units);
      }
    }
    return known;
  }

  /** The units of the best solution that has at most so many states. */
  long leastUnits(int states) {
    long[] fromStart = distances(false, states);
    return targets.stream().mapToLong(goal -> fromStart[goal]).min().orElseThrow();
  }

  boolean isSolvable() {
    return leastUnits(size) < UNREACHABLE;
  }

  double optimum() {
    return isSolvable() ? leastUnits(size) * unit : Double.POSITIVE_INFINITY;
  }

  @Override
  public Town start() {
    return starts().get(0);
  }

  @Override
  public List<Town> starts() {
    return sources.stream().map(Town::new).toList();
  }

  @Override
  public List<Town> goals() {
    return targets.stream().map(Town::new).toList();
  }

  @Override
  public boolean isGoal(Town town) {
    return targets.contains(town.number());
  }

  @Override
  public List<Successor<Town>> successors(Town town) {
    int here = town.number();
    return arcs.stream().filter(arc -> arc.from == here).map(arc -> move(arc, arc.to)).toList();
  }

  @Override
  public List<Successor<Town>> predecessors(Town town) {
    int here = town.number();
    return arcs.stream().filter(arc -> arc.to == here).map(arc -> move(arc, arc.from)).toList();
  }

  @Override
  public Heuristic<Town> heuristic() {
    return guide(distances(true, size));
  }

  @Override
  public Heuristic<Town> heuristicToStart() {
    return guide(distances(false, size));
  }

  @Override
  public Set<Trait> traits() {
    boolean unitCosts = unit == 1 && arcs.stream().allMatch(arc -> arc.units == 1);
    return unitCosts ? Set.of(Trait.UNIT_COSTS) : Set.of();
  }

  private Successor<Town> move(Arc arc, int end) {
    return Successor.of("by " + arc.units, new Town(end), arc.units * unit);
  }

  private Heuristic<Town> guide(long[] truth) {
    double[] erratic = new Random(seed).doubles(size).map(x -> Math.min(1, 1.5 * x)).toArray();
    return town -> {
      long units = truth[town.number()];
      double share =
          switch (guidance) {
            case NONE -> 0;
            case HALF -> 0.5;
            case PERFECT -> 1;
            case ERRATIC -> erratic[town.number()];
          };
      if (units == UNREACHABLE) {
        return share == 1 ? Double.POSITIVE_INFINITY : 0;
      }
      return share * units * unit;
    };
  }
}
