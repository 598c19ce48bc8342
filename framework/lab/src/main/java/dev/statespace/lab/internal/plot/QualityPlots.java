package dev.statespace.lab.internal.plot;

import dev.statespace.lab.internal.analysis.Means;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plot.Plot.Axis;
import dev.statespace.lab.internal.plot.Plot.Join;
import dev.statespace.lab.internal.plot.Plot.Line;
import dev.statespace.lab.internal.plot.Plot.Point;
import dev.statespace.lab.internal.plot.Plot.Scale;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes the plots of cost over the best known, against effort. */
final class QualityPlots {
  /** Rows whose labels differ only in these are one sweep. */
  private static final Pattern NUMBER = Pattern.compile("=(-?[\\d.]+)");

  private QualityPlots() {}

  static Axis quality(Table table) {
    return new Axis(table.maximizes() ? "best known / reward" : "cost / best known", Scale.DECIMAL);
  }

  static List<Plot> of(Table table) {
    List<Plot> plots = new ArrayList<>();
    for (Effort measure : List.of(Effort.EXPANDED, Effort.GENERATED, Effort.TIME)) {
      Plot plot = tradeOff(table, measure);
      if (plot.lines().stream().anyMatch(QualityPlots::tradesAnything)) {
        plots.add(plot);
      }
    }
    return plots;
  }

  private static boolean tradesAnything(Line line) {
    return line.points().size() > 1 || line.points().get(0).y() > 1 + 1e-6;
  }

  private static Plot tradeOff(Table table, Effort measure) {
    Means means = new Means(table, table.costedByAll());
    List<Integer> common = means.instances();
    Map<String, List<Series>> sweeps = new LinkedHashMap<>();
    for (Series row :
        table.rows().stream().filter(row -> means.costRatio(row).isPresent()).toList()) {
      sweeps
          .computeIfAbsent(NUMBER.matcher(row.label()).replaceAll(""), key -> new ArrayList<>())
          .add(row);
    }
    List<Line> lines = new ArrayList<>();
    sweeps.forEach(
        (name, sweep) -> {
          List<Point> points = new ArrayList<>();
          for (Series row : sweep) {
            double ratio = means.costRatio(row).orElseThrow();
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
        table.group().puzzle() + ": " + table.measure() + " against " + measure.axis().title(),
        "Geometric means over the "
            + common.size()
            + " to which all of these found a solution. Hollow marks stopped at a limit.",
        measure.axis(),
        quality(table),
        Join.STRAIGHT,
        lines);
  }

  private static List<String> numbers(Series row) {
    return NUMBER.matcher(row.label()).results().map(number -> number.group(1)).toList();
  }
}
