package dev.statespace.lab.internal.plot;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Standing;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.analysis.Verdict;
import dev.statespace.lab.internal.plot.Plot.Axis;
import dev.statespace.lab.internal.plot.Plot.Join;
import dev.statespace.lab.internal.plot.Plot.Line;
import dev.statespace.lab.internal.plot.Plot.Point;
import dev.statespace.lab.internal.plot.Plot.Scale;
import dev.statespace.lab.internal.store.CellRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the plots of effort, and gathers the others. */
public final class Plots {
  private Plots() {}

  /** A puzzle's plots, without those that would be empty. */
  public static List<Plot> of(Verdict verdict) {
    Table table = verdict.table();
    List<Plot> plots =
        new ArrayList<>(List.of(solved(table.group().puzzle(), table.rows(), Series::label)));
    verdict.race().leader().ifPresent(leader -> plots.add(against(table, leader)));
    for (Effort measure : List.of(Effort.TIME, Effort.EXPANDED, Effort.MEMORY)) {
      plots.add(growth(table, measure));
    }
    plots.add(memory(table));
    plots.addAll(QualityPlots.of(table));
    plots.addAll(AnytimePlots.of(table));
    return plots.stream().filter(plot -> !plot.lines().isEmpty()).toList();
  }

  /** The one plot that spans the puzzles, if there are several. */
  public static List<Plot> ofAll(Conclusions summary) {
    List<Series> rows = new ArrayList<>();
    for (String strategy : Standing.of(summary)) {
      summary.verdicts().forEach(verdict -> verdict.bestRowOf(strategy).ifPresent(rows::add));
    }
    Plot solved = solved("All puzzles", rows, row -> row.pairing().strategy());
    return summary.tables().size() > 1 && !solved.lines().isEmpty() ? List.of(solved) : List.of();
  }

  private static Plot solved(String subject, List<Series> rows, Function<Series, String> label) {
    Map<String, List<Point>> byLabel = new LinkedHashMap<>();
    for (Series row : rows) {
      List<Point> points = byLabel.computeIfAbsent(label.apply(row), unused -> new ArrayList<>());
      for (CellRecord result : row.results()) {
        if (result.outcome().isAnswer()) {
          points.add(mark(Effort.TIME.of(result), 0, row, result));
        }
      }
    }
    List<Line> lines = new ArrayList<>();
    byLabel.forEach((name, points) -> lines.add(new Line(name, counted(points))));
    return new Plot(
        "solved",
        "",
        subject + ": instances solved against time",
        "How many would be solved with this much time for each. Higher and further left is better.",
        new Axis("time for one instance", Scale.SECONDS),
        new Axis("instances solved", Scale.WHOLE),
        Join.STEPS,
        lines);
  }

  private static List<Point> counted(List<Point> points) {
    List<Point> counted = new ArrayList<>();
    for (Point each : points.stream().sorted(Comparator.comparingDouble(Point::x)).toList()) {
      counted.add(new Point(each.x(), counted.size() + 1, each.row(), each.about(), "", false));
    }
    return counted;
  }

  private static Plot against(Table table, Series leader) {
    List<Line> lines = new ArrayList<>();
    for (Series row : table.rows()) {
      List<Point> points = new ArrayList<>();
      for (int i = 0; i < row.results().size(); i++) {
        CellRecord result = row.results().get(i);
        if (!row.pairing().equals(leader.pairing()) && leader.answered(i) && wasTimed(result)) {
          points.add(
              mark(Effort.TIME.of(leader.results().get(i)), Effort.TIME.of(result), row, result));
        }
      }
      lines.add(new Line(row.label(), points));
    }
    return new Plot(
        "against",
        "",
        table.group().puzzle() + ": each strategy against the leader",
        "A mark an instance; above the line the leader is faster. Hollow marks stopped at a limit.",
        new Axis("time of " + leader.label(), Scale.SECONDS),
        Effort.TIME.axis(),
        Join.DIAGONAL,
        lines);
  }

  /** Only a generator knows a size. For other instances the best cost stands in for one. */
  private static Plot growth(Table table, Effort measure) {
    Map<Double, List<Integer>> steps = new TreeMap<>();
    table.bySize().forEach((size, instances) -> steps.put((double) size, instances));
    boolean sized = !steps.isEmpty();
    for (int i = 0; !sized && i < table.group().cases().size(); i++) {
      OptionalDouble cost = table.bestCost(i);
      if (cost.isPresent()) {
        steps.computeIfAbsent(cost.getAsDouble(), unused -> new ArrayList<>()).add(i);
      }
    }
    List<Line> lines = new ArrayList<>();
    for (Series row : table.rows()) {
      List<Point> points = new ArrayList<>();
      steps.forEach(
          (size, instances) -> {
            // A mean of only the instances that were solved would flatter the strategy.
            if (steps.size() > 1 && instances.stream().allMatch(row::answered)) {
              points.add(
                  new Point(
                      size,
                      measure.mean(row, instances),
                      row.name(),
                      Effort.meanOf(instances),
                      "",
                      false));
            }
          });
      lines.add(new Line(measure.label(row), points));
    }
    String across = sized ? "size or depth" : table.measure() + " of the best solution";
    return new Plot(
        "growth",
        measure.word(),
        table.group().puzzle() + ": " + measure.axis().title() + " against " + across,
        "Geometric means, where the strategy solved every instance.",
        new Axis(across, sized ? Scale.WHOLE : Scale.DECIMAL),
        measure.axis(),
        Join.STRAIGHT,
        lines);
  }

  private static Plot memory(Table table) {
    List<Line> lines = new ArrayList<>();
    for (Series row : table.rows()) {
      Stream<CellRecord> results =
          row.results().stream().filter(each -> each.number("peakBytes").orElse(0) > 0);
      lines.add(
          new Line(
              Effort.MEMORY.label(row),
              results
                  .map(each -> mark(Effort.STORED.of(each), Effort.MEMORY.of(each), row, each))
                  .toList()));
    }
    return new Plot(
        "memory",
        "",
        table.group().puzzle() + ": peak memory against states stored",
        "The search's own structures, a mark an instance. Hollow marks stopped at a limit.",
        Effort.STORED.axis(),
        Effort.MEMORY.axis(),
        Join.NONE,
        lines);
  }

  private static boolean wasTimed(CellRecord result) {
    return result.number("seconds").isPresent();
  }

  private static Point mark(double x, double y, Series row, CellRecord result) {
    return new Point(
        x,
        y,
        row.name(),
        result.puzzle() + ", " + result.instance(),
        "",
        !result.outcome().isAnswer());
  }
}
