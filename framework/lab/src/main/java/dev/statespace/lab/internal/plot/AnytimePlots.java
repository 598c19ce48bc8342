package dev.statespace.lab.internal.plot;

import dev.statespace.lab.internal.analysis.Means;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plot.Plot.Axis;
import dev.statespace.lab.internal.plot.Plot.Join;
import dev.statespace.lab.internal.plot.Plot.Line;
import dev.statespace.lab.internal.plot.Plot.Point;
import dev.statespace.lab.internal.plot.Plot.Scale;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Makes the plots of how anytime searches improve as time goes by. */
final class AnytimePlots {
  /** What a search knew of an instance from some moment on. A bound that it lacked is NaN. */
  private record Progress(double seconds, int instance, double cost, double bound) {
    /** From 0 to 1, on whichever side of the solution the bound lies. */
    double gap() {
      double gap = Math.abs(cost - bound) / Math.max(Math.abs(cost), Math.abs(bound));
      return cost == bound ? 0 : gap < 1 ? gap : 1;
    }
  }

  private AnytimePlots() {}

  static List<Plot> of(Table table) {
    List<Integer> solvable = table.instances(i -> table.bestCost(i).isPresent());
    Means costs = new Means(table, table.costedByAll());
    List<Line> gaps = new ArrayList<>();
    List<Line> ratios = new ArrayList<>();
    for (Series row : table.rows().stream().filter(AnytimePlots::isAnytime).toList()) {
      Map<Integer, Double> wholeGaps = new HashMap<>();
      solvable.forEach(i -> wholeGaps.put(i, 1.0));
      gaps.add(meanOverTime(row, solvable, wholeGaps, Progress::gap, mean -> 100 * mean));
      if (costs.costRatio(row).isPresent()) {
        ToDoubleFunction<Progress> logRatio =
            each -> {
              double best = table.bestCost(each.instance()).orElseThrow();
              return Math.min(best, each.cost()) > 0
                  ? Math.abs(Math.log(each.cost() / best))
                  : table.maximizes() && each.cost() < best ? Double.NaN : 0;
            };
        ratios.add(meanOverTime(row, costs.instances(), new HashMap<>(), logRatio, Math::exp));
      }
    }
    return List.of(
        new Plot(
            "anytime",
            "gap",
            table.group().puzzle() + ": gap between solution and bound over time",
            "Their difference over the larger of the two: 100% without a solution, and 0 once it is proven. "
                + "The mean over the "
                + solvable.size()
                + " with a known solution.",
            Effort.TIME.axis(),
            new Axis("mean gap, %", Scale.DECIMAL),
            Join.STEPS,
            gaps),
        new Plot(
            "anytime",
            "",
            table.group().puzzle() + ": " + table.measure() + " over time",
            "The geometric mean over the "
                + costs.instances().size()
                + " to which all of these found a solution, once each has one.",
            Effort.TIME.axis(),
            QualityPlots.quality(table),
            Join.STEPS,
            ratios));
  }

  /** Whether it ever went on searching with a solution in hand. */
  private static boolean isAnytime(Series row) {
    return !row.unfinished().isEmpty()
        || IntStream.range(0, row.results().size()).anyMatch(i -> reported(row, i).size() > 1);
  }

  /**
   * The line begins once every instance has a value; {@code latest} holds those that start with
   * one.
   */
  private static Line meanOverTime(
      Series row,
      List<Integer> instances,
      Map<Integer, Double> latest,
      ToDoubleFunction<Progress> value,
      DoubleUnaryOperator shown) {
    List<Progress> all = new ArrayList<>();
    for (int i : instances) {
      CellRecord result = row.results().get(i);
      all.addAll(reported(row, i));
      result
          .cost()
          .ifPresent(
              cost ->
                  all.add(
                      new Progress(
                          result.seconds(),
                          i,
                          cost,
                          result.optimal() ? cost : result.provenBound().orElse(Double.NaN))));
    }
    all.removeIf(each -> Double.isNaN(value.applyAsDouble(each)));
    all.sort(Comparator.comparingDouble(Progress::seconds));
    double sum = latest.values().stream().mapToDouble(each -> each).sum();
    List<Point> points = new ArrayList<>();
    for (Progress each : all) {
      // The end is at the median time, which may come before the first run's last report.
      double now =
          Math.min(
              value.applyAsDouble(each), latest.getOrDefault(each.instance(), Double.MAX_VALUE));
      sum += now - latest.getOrDefault(each.instance(), 0.0);
      latest.put(each.instance(), now);
      if (latest.size() == instances.size()) {
        double seconds = Math.max(Effort.SHORTEST_SECONDS, each.seconds());
        double mean = shown.applyAsDouble(Math.max(0, sum) / instances.size());
        points.add(new Point(seconds, mean, row.name(), Effort.meanOf(instances), "", false));
      }
    }
    return new Line(row.label(), points);
  }

  private static List<Progress> reported(Series row, int instance) {
    List<Progress> found = new ArrayList<>();
    if (row.results().get(instance).fields().get("improvements") instanceof List<?> reported) {
      for (Object each : reported) {
        if (each instanceof Map<?, ?> point
            && point.get("seconds") instanceof Number seconds
            && point.get(row.results().get(instance).measure()) instanceof Number cost) {
          double bound =
              point.get("bound") instanceof Number known ? known.doubleValue() : Double.NaN;
          found.add(new Progress(seconds.doubleValue(), instance, cost.doubleValue(), bound));
        }
      }
    }
    return found;
  }
}
