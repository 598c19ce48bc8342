package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.internal.store.CellRecord;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Averages over some of a table's instances. A row that lacks a figure for any of them has no mean,
 * so that all the means can be compared.
 */
public record Means(Table table, List<Integer> instances) {
  static final double SHORTEST_SECONDS = 1e-9;

  /** The geometric mean of a count, such as {@code expanded}. A zero counts as one. */
  public OptionalDouble count(Series row, String field) {
    return geometric(common(row).mapToDouble(each -> Math.max(1, each.number(field).orElse(0))));
  }

  /** The geometric mean of the median times. */
  public OptionalDouble seconds(Series row) {
    return geometric(common(row).mapToDouble(each -> Math.max(SHORTEST_SECONDS, each.seconds())));
  }

  /** The geometric mean of the cost over the best known, for stopped searches too. */
  public OptionalDouble costRatio(Series row) {
    return geometric(
        whole(instances.stream().flatMapToDouble(i -> table.costRatio(row, i).stream())));
  }

  /** The arithmetic mean of a field. */
  public OptionalDouble plain(Series row, String field) {
    return whole(common(row).flatMapToDouble(each -> each.number(field).stream())).average();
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
    return instances.stream().allMatch(row::answered)
        ? instances.stream().map(row.results()::get)
        : Stream.empty();
  }

  private DoubleStream whole(DoubleStream values) {
    double[] all = values.toArray();
    return all.length == instances.size() ? DoubleStream.of(all) : DoubleStream.empty();
  }
}
