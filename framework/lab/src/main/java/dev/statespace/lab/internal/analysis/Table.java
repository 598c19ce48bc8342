package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * All the results for one puzzle.
 *
 * @param group what was planned
 * @param rows one for each pairing
 */
public record Table(Group group, List<Series> rows) {
  /** Every result, row by row. */
  public List<CellRecord> results() {
    return rows.stream().flatMap(row -> row.results().stream()).toList();
  }

  /** The instances that every row answered, leaving out the rows that answered none. */
  public List<Integer> solvedByAll() {
    List<Series> contenders = rows.stream().filter(row -> row.solved() > 0).toList();
    return contenders.isEmpty()
        ? List.of()
        : instances(i -> contenders.stream().allMatch(row -> row.answered(i)));
  }

  /**
   * The instances whose costs can be compared. A row with no more than half as many solutions as
   * another is left out, since it would leave few.
   */
  public List<Integer> costedByAll() {
    int most = rows.stream().mapToInt(this::costed).max().orElse(0);
    List<Series> some = rows.stream().filter(row -> 2 * costed(row) > most).toList();
    return instances(i -> most > 0 && some.stream().allMatch(row -> costRatio(row, i).isPresent()));
  }

  private int costed(Series row) {
    return instances(i -> costRatio(row, i).isPresent()).size();
  }

  /** The places of the instances that pass a test. */
  public List<Integer> instances(IntPredicate test) {
    return IntStream.range(0, group.cases().size()).filter(test).boxed().toList();
  }

  /** Whether its solutions earn rewards. */
  public boolean maximizes() {
    return rows.stream().anyMatch(row -> row.results().stream().anyMatch(CellRecord::maximizes));
  }

  /** The name of what its solutions are measured by. */
  public String measure() {
    return maximizes() ? "reward" : "cost";
  }

  /** The name of {@link #costRatio}. */
  public String ratioName() {
    return maximizes() ? "best/reward" : "cost/best";
  }

  /** The cost, or the reward, of the best solution that any row found for an instance. */
  public OptionalDouble bestCost(int instance) {
    List<CellRecord> results = rows.stream().map(row -> row.results().get(instance)).toList();
    return results.stream()
        .flatMapToDouble(each -> each.cost().stream())
        .reduce(results.stream().anyMatch(CellRecord::maximizes) ? Math::max : Math::min);
  }

  /** How many times worse a row's solution is than the best known, where that is a finite ratio. */
  public OptionalDouble costRatio(Series row, int instance) {
    double best = bestCost(instance).orElse(0);
    return row.results().get(instance).cost().stream()
        .filter(cost -> Math.min(cost, best) > 0 || cost == best)
        .map(cost -> cost == best ? 1 : Math.max(cost / best, best / cost))
        .findAny();
  }

  /** The instances of each size that was generated; none unless there are several sizes. */
  public Map<Integer, List<Integer>> bySize() {
    Map<Integer, List<Integer>> sizes = new TreeMap<>();
    for (int i = 0; i < group.cases().size(); i++) {
      Integer size = group.cases().get(i).source().size();
      if (size != null) {
        sizes.computeIfAbsent(size, unused -> new ArrayList<>()).add(i);
      }
    }
    return sizes.size() > 1 ? sizes : Map.of();
  }
}
