package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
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
    return contenders.isEmpty() ? List.of() : solvedBy(contenders);
  }

  /** The cost of the cheapest solution that any row found for an instance. */
  public OptionalDouble bestCost(int instance) {
    return rows.stream().flatMapToDouble(row -> row.results().get(instance).cost().stream()).min();
  }

  /** A row's cost over the best known, where it has a solution and the best is above zero. */
  public OptionalDouble costRatio(Series row, int instance) {
    double best = bestCost(instance).orElse(0);
    return row.results().get(instance).cost().stream()
        .filter(cost -> best > 0)
        .map(cost -> cost / best)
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

  private List<Integer> solvedBy(List<Series> some) {
    return IntStream.range(0, group.cases().size())
        .filter(i -> some.stream().allMatch(row -> row.answered(i)))
        .boxed()
        .toList();
  }
}
