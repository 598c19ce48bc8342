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

  /** The cost of the cheapest solution that any row found for an instance. */
  public OptionalDouble bestCost(int instance) {
    return rows.stream().flatMapToDouble(row -> row.results().get(instance).cost().stream()).min();
  }

  /** A row's cost over the best known, where it has a solution and that is a finite ratio. */
  public OptionalDouble costRatio(Series row, int instance) {
    double best = bestCost(instance).orElse(0);
    return row.results().get(instance).cost().stream()
        .filter(cost -> best > 0 || cost == 0)
        .map(cost -> best > 0 ? cost / best : 1)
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
