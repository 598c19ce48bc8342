package dev.statespace.puzzles.tsptw;

import dev.statespace.Dominance;
import dev.statespace.Heuristic;
import dev.statespace.SinkProblem;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import dev.statespace.Trait;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The rules: a move goes to a place that is left, and the last one goes back to the depot. */
final class Tsptw implements SinkProblem<Tsptw.Tour> {
  /** The places that are left, the depot among them, and where the tour is. */
  record Visit(BitSet left, int at) {}

  /** A tour so far, and its time after any wait. */
  record Tour(Visit visit, double time) implements State {}

  private final Timetable table;
  private final String[] actions;

  /** By place: the longest time that it takes to reach another. */
  private final double[] farthest;

  Tsptw(Timetable table) {
    this.table = table;
    actions = new String[table.size];
    farthest = new double[table.size];
    for (int from = 0; from < table.size; from++) {
      actions[from] = "to " + table.numbers[from];
      farthest[from] = Arrays.stream(table.travel[from]).max().orElseThrow();
    }
  }

  @Override
  public Tour start() {
    BitSet all = new BitSet();
    all.set(0, table.size);
    return new Tour(new Visit(all, 0), 0);
  }

  @Override
  public boolean isGoal(Tour tour) {
    return tour.visit.left.isEmpty();
  }

  @Override
  public void successors(Tour tour, SuccessorSink<Tour> moves) {
    BitSet left = tour.visit.left;
    double[] travel = table.travel[tour.visit.at];
    int urgent = left.nextSetBit(1);
    for (int to : table.followers[tour.visit.at]) {
      if (left.get(to) && (to == 0) == (urgent < 0)) {
        double time = Math.max(tour.time + travel[to], table.opens[to]);
        if (time <= table.closes[to] && leavesTimeForAll(left, urgent, to, time)) {
          BitSet rest = (BitSet) left.clone();
          rest.clear(to);
          moves.add(actions[to], new Tour(new Visit(rest, to), time), travel[to] / table.ticks);
        }
      }
    }
  }

  private boolean leavesTimeForAll(BitSet left, int urgent, int at, double time) {
    double[] lastStart = table.lastStart[at];
    for (int next = urgent;
        next >= 0 && table.closes[next] < time + farthest[at];
        next = left.nextSetBit(next + 1)) {
      if (time > lastStart[next]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Heuristic<Tour> heuristic() {
    TourBound bound = new TourBound(table);
    return tour -> bound.of(tour.visit.left, tour.visit.at);
  }

  /** To be at the same place sooner, with the same places left, is never worse. */
  @Override
  public Optional<Dominance<Tour>> dominance() {
    return Optional.of(Dominance.of(Tour::visit, tour -> -tour.time));
  }

  @Override
  public Set<Trait> traits() {
    return table.ticks == 1
        ? Set.of(Trait.WHOLE_COSTS, Trait.THREAD_SAFE)
        : Set.of(Trait.THREAD_SAFE);
  }

  @Override
  public String draw(Tour tour) {
    int[] left = tour.visit.left.stream().map(place -> table.numbers[place]).sorted().toArray();
    return stop(tour) + ", left " + Arrays.toString(left);
  }

  @Override
  public Optional<String> notation(Solution<Tour> solution) {
    StringJoiner stops = new StringJoiner(", ");
    solution.states().forEach(tour -> stops.add(stop(tour)));
    return Optional.of(stops.toString());
  }

  private String stop(Tour tour) {
    BigDecimal time = BigDecimal.valueOf(tour.time / table.ticks).stripTrailingZeros();
    return table.numbers[tour.visit.at] + " at " + time.toPlainString();
  }
}
