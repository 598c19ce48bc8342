package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.store.CellRecord;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table's averages. They are over the instances that all solved, so that rows can be compared.
 */
public final class Means {
  static final double SHORTEST_SECONDS = 1e-9;

  private final Table table;
  private final List<Integer> instances;

  /** The averages of a table. */
  public Means(Table table) {
    this.table = table;
    instances = table.solvedByAll();
  }

  /** How many instances they are over. */
  public int instances() {
    return instances.size();
  }

  /** The geometric mean of a count, such as {@code expanded}. A zero counts as one. */
  public OptionalDouble count(Series row, String field) {
    return geometric(common(row).mapToDouble(each -> Math.max(1, each.number(field).orElse(0))));
  }

  /** The geometric mean of the median times. */
  public OptionalDouble seconds(Series row) {
    return geometric(common(row).mapToDouble(each -> Math.max(SHORTEST_SECONDS, each.seconds())));
  }

  /**
   * The geometric mean of the cost over the best known. It is over every solution that the row
   * holds, since the best known already makes instances comparable.
   */
  public OptionalDouble costRatio(Series row) {
    return geometric(
        IntStream.range(0, row.results().size())
            .boxed()
            .flatMapToDouble(i -> table.costRatio(row, i).stream()));
  }

  /** The arithmetic mean of a field, where it has a value. */
  public OptionalDouble plain(Series row, String field) {
    return common(row).flatMapToDouble(each -> each.number(field).stream()).average();
  }

  /** The arithmetic mean of each of a strategy's own counters. One that is missing is zero. */
  public Map<String, Double> counters(Series row) {
    Map<String, Double> means = new TreeMap<>();
    for (CellRecord result : common(row).toList()) {
      if (result.fields().get("counters") instanceof Map<?, ?> counters) {
        for (Map.Entry<?, ?> counter : counters.entrySet()) {
          if (counter.getValue() instanceof Number count) {
            means.merge(
                String.valueOf(counter.getKey()),
                count.doubleValue() / instances.size(),
                Double::sum);
          }
        }
      }
    }
    return means;
  }

  /** The geometric mean of numbers above zero. */
  public static OptionalDouble geometric(DoubleStream values) {
    return values.map(Math::log).average().stream().map(Math::exp).findAny();
  }

  private Stream<CellRecord> common(Series row) {
    return row.solved() == 0 ? Stream.empty() : instances.stream().map(row.results()::get);
  }
}
