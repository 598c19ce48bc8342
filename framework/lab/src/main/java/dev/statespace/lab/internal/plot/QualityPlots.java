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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes the plots of cost over the best known: against effort, and as time goes by. */
final class QualityPlots {
  private static final Axis QUALITY = new Axis("cost / best known", Scale.DECIMAL);

  /** Rows whose labels differ only in these are one sweep. */
  private static final Pattern NUMBER = Pattern.compile("=(-?[\\d.]+)");

  private record Improvement(double seconds, int instance, double ratio) {}

  private QualityPlots() {}

  static List<Plot> of(Table table) {
    List<Plot> plots = new ArrayList<>();
    for (Effort measure : List.of(Effort.EXPANDED, Effort.GENERATED, Effort.TIME)) {
      Plot plot = tradeOff(table, measure);
      if (plot.lines().stream().anyMatch(QualityPlots::tradesAnything)) {
        plots.add(plot);
      }
    }
    plots.add(anytime(table));
    return plots;
  }

  private static boolean tradesAnything(Line line) {
    return line.points().size() > 1 || line.points().get(0).y() > 1 + 1e-6;
  }

  private static Plot tradeOff(Table table, Effort measure) {
    // A row with few solutions would leave few instances that all have in common.
    int most = table.rows().stream().mapToInt(row -> held(table, row).size()).max().orElse(0);
    List<Series> rows =
        table.rows().stream().filter(row -> 2 * held(table, row).size() > most).toList();
    List<Integer> common = new ArrayList<>(rows.isEmpty() ? List.of() : held(table, rows.get(0)));
    rows.forEach(row -> common.retainAll(new HashSet<>(held(table, row))));
    Map<String, List<Series>> sweeps = new LinkedHashMap<>();
    for (Series row : common.isEmpty() ? List.<Series>of() : rows) {
      sweeps
          .computeIfAbsent(NUMBER.matcher(row.label()).replaceAll(""), key -> new ArrayList<>())
          .add(row);
    }
    List<Line> lines = new ArrayList<>();
    sweeps.forEach(
        (name, sweep) -> {
          List<Point> points = new ArrayList<>();
          for (Series row : sweep) {
            double ratio =
                Means.geometric(
                        common.stream().flatMapToDouble(i -> table.costRatio(row, i).stream()))
                    .orElseThrow();
            String tag = sweep.size() == 1 ? "" : String.join(", ", numbers(row));
            boolean stopped = !common.stream().allMatch(row::answered);
            points.add(
                new Point(
                    measure.mean(row, common),
                    ratio,
                    row.name(),
                    Effort.meanOf(common),
                    tag,
                    stopped));
          }
          lines.add(new Line(sweep.size() == 1 ? sweep.get(0).label() : name, points));
        });
    return new Plot(
        "tradeoff",
        measure.word(),
        table.group().puzzle() + ": cost against " + measure.axis().title(),
        "Geometric means over the "
            + common.size()
            + " to which all of these found a solution. Hollow marks stopped at a limit.",
        measure.axis(),
        QUALITY,
        Join.STRAIGHT,
        lines);
  }

  private static List<String> numbers(Series row) {
    return NUMBER.matcher(row.label()).results().map(number -> number.group(1)).toList();
  }

  private static Plot anytime(Table table) {
    return new Plot(
        "anytime",
        "",
        table.group().puzzle() + ": cost over time",
        "The geometric mean over the instances to which a strategy found a solution, once it has one for each.",
        Effort.TIME.axis(),
        QUALITY,
        Join.STEPS,
        table.rows().stream().map(row -> new Line(row.label(), progress(table, row))).toList());
  }

  /** Nothing for a row that only ever reported its final answer. */
  private static List<Point> progress(Table table, Series row) {
    List<Integer> instances = held(table, row);
    List<Improvement> all = new ArrayList<>();
    instances.forEach(i -> all.addAll(improvements(table, row, i)));
    boolean improved = all.size() > (row.unfinished().isEmpty() ? 2 : 1) * instances.size();
    all.sort(Comparator.comparingDouble(Improvement::seconds));
    Map<Integer, Double> logarithms = new HashMap<>();
    double sum = 0;
    List<Point> points = new ArrayList<>();
    for (Improvement each : improved ? all : List.<Improvement>of()) {
      double before = logarithms.getOrDefault(each.instance(), Double.POSITIVE_INFINITY);
      double now = Math.min(before, Math.log(each.ratio()));
      logarithms.put(each.instance(), now);
      sum += Double.isFinite(before) ? now - before : now;
      if (logarithms.size() == instances.size()) {
        double seconds = Math.max(Effort.SHORTEST_SECONDS, each.seconds());
        points.add(
            new Point(
                seconds,
                Math.max(1, Math.exp(sum / instances.size())),
                row.name(),
                Effort.meanOf(instances),
                "",
                false));
      }
    }
    return points;
  }

  /** Those that a run reported, and then its end. */
  private static List<Improvement> improvements(Table table, Series row, int instance) {
    CellRecord result = row.results().get(instance);
    double best = table.bestCost(instance).orElseThrow();
    List<Improvement> found = new ArrayList<>();
    if (result.fields().get("improvements") instanceof List<?> reported) {
      for (Object each : reported) {
        if (each instanceof Map<?, ?> point
            && point.get("seconds") instanceof Number seconds
            && point.get("cost") instanceof Number cost) {
          found.add(
              new Improvement(
                  seconds.doubleValue(), instance, Math.max(1, cost.doubleValue() / best)));
        }
      }
    }
    found.add(new Improvement(result.seconds(), instance, result.cost().orElseThrow() / best));
    return found;
  }

  /** The instances to which a row holds a solution that has a ratio. */
  private static List<Integer> held(Table table, Series row) {
    return IntStream.range(0, row.results().size())
        .filter(i -> table.costRatio(row, i).isPresent())
        .boxed()
        .toList();
  }
}
