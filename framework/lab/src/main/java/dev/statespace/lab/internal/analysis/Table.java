package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.Result;
import dev.statespace.lab.internal.plan.Group;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * All the results for one puzzle.
 *
 * @param group what was planned
 * @param rows one for each pairing
 */
public record Table(Group group, List<Series> rows) {
  /** Every result, row by row. */
  public List<Result> results() {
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

  List<Integer> solvedBy(List<Series> some) {
    return IntStream.range(0, group.cases().size())
        .filter(i -> some.stream().allMatch(row -> row.results().get(i).outcome().isAnswer()))
        .boxed()
        .toList();
  }
}
