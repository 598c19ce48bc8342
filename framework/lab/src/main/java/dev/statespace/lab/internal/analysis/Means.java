package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A table's averages. All are over the instances that all solved, so that rows can be compared. */
public final class Means {
  private static final double SHORTEST_SECONDS = 1e-9;

  private final List<Integer> instances;
  private final Map<Integer, Double> bestCosts = new LinkedHashMap<>();

  /** The averages of a table. */
  public Means(Table table) {
    instances = table.solvedByAll();
    for (int instance : instances) {
      table.bestCost(instance).stream()
          .filter(best -> best > 0)
          .forEach(best -> bestCosts.put(instance, best));
    }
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

  /** The geometric mean of the cost over the best cost, where there is one above zero. */
  public OptionalDouble costRatio(Series row) {
    if (row.solved() == 0) {
      return OptionalDouble.empty();
    }
    return geometric(
        bestCosts.entrySet().stream()
            .flatMapToDouble(
                best ->
                    row.results().get(best.getKey()).cost().stream()
                        .map(cost -> cost / best.getValue())));
  }

  /** The mean of the repeats' range over their median. */
  public OptionalDouble spread(Series row) {
    return common(row).flatMapToDouble(each -> each.number("spread").stream()).average();
  }

  private Stream<Result> common(Series row) {
    return row.solved() == 0 ? Stream.empty() : instances.stream().map(row.results()::get);
  }

  private static OptionalDouble geometric(DoubleStream values) {
    return values.map(Math::log).average().stream().map(Math::exp).findAny();
  }
}
