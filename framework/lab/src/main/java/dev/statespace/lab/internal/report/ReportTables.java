package dev.statespace.lab.internal.report;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Interval;
import dev.statespace.lab.internal.analysis.Means;
import dev.statespace.lab.internal.analysis.Race;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Standing;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.analysis.Verdict;
import dev.statespace.lab.internal.report.ReportTable.Column;
import dev.statespace.lab.internal.report.ReportTable.Entry;
import dev.statespace.lab.internal.report.ReportTable.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a puzzle's tables. */
final class ReportTables {
  /** Two noisy pairs give an interval whose ends, further apart than this, are only clutter. */
  private static final double WIDEST_INTERVAL = 10_000;

  /** Some of the instances, and what sets them apart if they are not all. */
  private record Basis(List<Integer> instances, String which, boolean averaged) {}

  private record Figure(String name, boolean numeric, Basis basis, Function<Series, Entry> entry) {}

  private final Verdict verdict;
  private final Table table;
  private final List<Series> rows;
  private final Basis answered;

  ReportTables(Verdict verdict) {
    this.verdict = verdict;
    table = verdict.table();
    rows = table.rows().stream().filter(row -> !row.skipped()).toList();
    String but =
        rows.stream().anyMatch(row -> row.solved() == 0) ? ", but for rows that answered none" : "";
    answered = new Basis(table.solvedByAll(), "that all answered" + but, true);
  }

  /** Every table of a comparison, the coverage first. */
  static List<ReportTable> of(Conclusions summary) {
    List<ReportTable> sheets = new ArrayList<>(List.of(coverage(summary)));
    summary.verdicts().forEach(verdict -> sheets.addAll(new ReportTables(verdict).all()));
    return sheets;
  }

  /** The instances that each strategy answered in each puzzle, the strongest first. */
  static ReportTable coverage(Conclusions summary) {
    List<Column> columns = new ArrayList<>(List.of(new Column("strategy", false)));
    summary.tables().forEach(table -> columns.add(new Column(table.group().puzzle(), true)));
    columns.add(new Column("total", true));
    List<Row> rows = new ArrayList<>();
    for (String name : Standing.of(summary)) {
      List<Entry> entries = new ArrayList<>(List.of(Entry.of(name)));
      summary.verdicts().forEach(verdict -> entries.add(coverage(verdict, name)));
      double total =
          entries.stream().mapToDouble(each -> Objects.requireNonNullElse(each.value(), 0.0)).sum();
      entries.add(new Entry(Figures.count(total), total));
      rows.add(new Row("", entries));
    }
    return new ReportTable(
        "Coverage",
        "instances answered within the limits, by each strategy with its best heuristic",
        columns,
        rows);
  }

  List<ReportTable> all() {
    return Stream.concat(summary().stream(), details().stream()).toList();
  }

  List<ReportTable> summary() {
    Basis all = new Basis(table.instances(i -> true), "", false);
    Basis costed = new Basis(table.costedByAll(), "to which these hold a solution", true);
    Basis raced = new Basis(verdict.race().course(), "that an optimal strategy answered", true);
    Means means = new Means(table, answered.instances());
    Means costs = new Means(table, costed.instances());
    return tables(
        table.group().puzzle(),
        "geometric",
        new Figure("solved", true, all, ReportTables::solved),
        new Figure(
            table.ratioName(), true, costed, row -> Entry.of(costs.costRatio(row), Figures::ratio)),
        new Figure(
            "expanded",
            true,
            answered,
            row -> Entry.of(means.count(row, "expanded"), Figures::count)),
        new Figure(
            "stored", true, answered, row -> Entry.of(means.count(row, "stored"), Figures::count)),
        new Figure("peak memory", true, answered, row -> memory(means, row)),
        new Figure("time", true, answered, row -> Entry.of(means.seconds(row), Figures::time)),
        new Figure("setup", true, all, ReportTables::setup),
        new Figure("time/leader (95%)", true, raced, this::againstLeader),
        new Figure("note", false, all, row -> Entry.of(note(verdict, row))));
  }

  /** What a closer look needs. */
  List<ReportTable> details() {
    Basis solved =
        new Basis(
            answered.instances().stream().filter(i -> table.bestCost(i).isPresent()).toList(),
            "with a solution " + answered.which(),
            true);
    List<ReportTable> tables =
        new ArrayList<>(
            tables(
                table.group().puzzle() + ", effort",
                "arithmetic",
                mean(table.measure(), solved, table.measure(), Figures::cost),
                mean("h(start)", solved, "startEstimate", Figures::cost),
                mean("generated", answered, "generated", Figures::count),
                mean("re-expanded", answered, "reexpanded", Figures::mean),
                mean("b*", solved, "branchingFactor", Figures::ratio),
                mean("CPU time", answered, "cpuSeconds", Figures::time),
                mean("spread", answered, "spread", Figures::percent),
                new Figure("counters", false, answered, this::counters)));
    if (!table.bySize().isEmpty()) {
      tables.add(bySize("states generated", "generated", Figures::count));
      tables.add(bySize("effective branching factor", "branchingFactor", Figures::ratio));
    }
    return tables;
  }

  private ReportTable bySize(String what, String field, DoubleFunction<String> format) {
    List<Column> columns =
        new ArrayList<>(List.of(new Column("size", true), new Column("instances", true)));
    rows.forEach(row -> columns.add(new Column(row.label(), true)));
    List<Row> lines = new ArrayList<>();
    for (Map.Entry<Integer, List<Integer>> size : table.bySize().entrySet()) {
      List<Entry> entries = new ArrayList<>();
      entries.add(Entry.of(OptionalDouble.of(size.getKey()), Figures::count));
      entries.add(Entry.of(OptionalDouble.of(size.getValue().size()), Figures::count));
      for (Series row : rows) {
        entries.add(Entry.of(new Means(table, size.getValue()).plain(row, field), format));
      }
      lines.add(new Row("", entries));
    }
    return new ReportTable(
        table.group().puzzle() + ", " + what,
        "arithmetic means at each size or depth, where all its instances were solved",
        columns,
        lines);
  }

  /** Figures share a table only if they are over the same instances. */
  private List<ReportTable> tables(String title, String kindOfMean, Figure... figures) {
    return Stream.of(figures)
        .filter(figure -> !figure.basis().instances().isEmpty())
        .collect(
            Collectors.groupingBy(
                figure -> figure.basis().instances(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(alike -> table(title, kindOfMean, alike))
        .toList();
  }

  private ReportTable table(String title, String kindOfMean, List<Figure> figures) {
    Basis basis = figures.get(0).basis();
    int size = basis.instances().size();
    String caption = Figures.plural(size, "instance");
    if (size < table.group().cases().size()) {
      caption = "the " + caption + " " + basis.which();
    }
    if (figures.stream().anyMatch(figure -> figure.basis().averaged())) {
      caption = kindOfMean + " means over " + caption;
    }
    List<Column> columns =
        new ArrayList<>(List.of(new Column("strategy", false), new Column("heuristic", false)));
    figures.forEach(figure -> columns.add(new Column(figure.name(), figure.numeric())));
    List<Row> lines = new ArrayList<>();
    boolean guessed = false;
    for (Series row : rows) {
      List<Entry> entries = new ArrayList<>(List.of(Entry.of(row.pairing().strategy())));
      entries.add(row.pairing().informed() ? Entry.of(row.heuristics()) : Entry.BLANK);
      figures.forEach(figure -> entries.add(figure.entry().apply(row)));
      guessed |=
          entries.stream().anyMatch(entry -> entry.value() != null && entry.text().startsWith("~"));
      lines.add(new Row(row.name(), entries));
    }
    return new ReportTable(
        title, caption + (guessed ? "; ~ marks an estimate" : ""), columns, lines);
  }

  private Figure mean(String name, Basis basis, String field, DoubleFunction<String> format) {
    Means means = new Means(table, basis.instances());
    return new Figure(name, true, basis, row -> Entry.of(means.plain(row, field), format));
  }

  private static Entry memory(Means means, Series row) {
    return Entry.of(
        means.count(row, "peakBytes"),
        bytes -> (row.bytesEstimated() ? "~" : "") + Figures.bytes(bytes));
  }

  private Entry counters(Series row) {
    return Entry.of(
        new Means(table, answered.instances())
            .counters(row).entrySet().stream()
                .filter(counter -> !counter.getKey().equals("reexpanded"))
                .map(counter -> counter.getKey() + " " + Figures.mean(counter.getValue()))
                .collect(Collectors.joining(", ")));
  }

  private Entry againstLeader(Series row) {
    if (verdict.race().isLeader(row)) {
      return new Entry("1", 1.0);
    }
    Optional<Interval> interval = verdict.race().against(row);
    if (interval.isEmpty() || row.solved() == 0) {
      return Entry.BLANK;
    }
    Interval ratio = interval.get();
    String ends =
        ratio.high() < WIDEST_INTERVAL * ratio.low()
            ? Figures.rough(ratio.low()) + "-" + Figures.rough(ratio.high())
            : "too few runs";
    return new Entry(Figures.rough(ratio.mean()) + " (" + ends + ")", ratio.mean());
  }

  private static Entry setup(Series row) {
    double setup = row.setupSeconds();
    return new Entry(setup == 0 ? "-" : Figures.time(setup), setup);
  }

  private static Entry solved(Series row) {
    int held = row.unfinished().size();
    return new Entry(
        row.solved() + (held == 0 ? "" : "+" + held) + "/" + row.results().size(),
        (double) row.solved());
  }

  private static Entry coverage(Verdict verdict, String strategy) {
    Series row = verdict.bestRowOf(strategy).orElse(null);
    if (row == null || row.skipped()) {
      return row == null ? Entry.BLANK : Entry.of("cannot run");
    }
    Entry solved = solved(row);
    return new Entry(solved.text() + (verdict.disputes(row) ? " disputed" : ""), solved.value());
  }

  /** How a row stands, in a word or a few. */
  static String note(Verdict verdict, Series row) {
    Race race = verdict.race();
    if (verdict.disputes(row)) {
      return "disputed";
    }
    if (race.isLeader(row) && race.tied().isEmpty()) {
      return race.winner().isPresent() ? "best" : "leader";
    }
    if (race.isLeader(row)
        || race.tied().stream().anyMatch(tied -> tied.pairing().equals(row.pairing()))) {
      return race.isTooShort(row) ? "tied: too short to time" : "tied";
    }
    if (!row.unfinished().isEmpty()) {
      return "stopped with " + Figures.plural(row.unfinished().size(), "solution");
    }
    if (row.optimal()) {
      return "";
    }
    return row.solved() > 0 && row.proven()
        ? "optimal here, but not promised"
        : "not proven optimal";
  }
}
