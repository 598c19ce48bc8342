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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Makes a puzzle's tables. */
final class ReportTables {
  /** Setup shorter than this is the making of an object, not of a table. */
  private static final double SHORTEST_SETUP_SECONDS = 0.0005;

  /** Two noisy pairs give an interval whose ends, further apart than this, are only clutter. */
  private static final double WIDEST_INTERVAL = 10_000;

  private record Field(String name, boolean numeric, Function<Series, Entry> entry) {}

  private final Verdict verdict;
  private final Table table;
  private final Means means;
  private final List<Series> rows;

  ReportTables(Verdict verdict) {
    this.verdict = verdict;
    table = verdict.table();
    means = new Means(table);
    rows = table.rows().stream().filter(row -> !row.skipped()).toList();
  }

  /** Every table of a comparison, the coverage first. */
  static List<ReportTable> of(Conclusions summary) {
    List<ReportTable> sheets = new ArrayList<>(List.of(coverage(summary)));
    summary.verdicts().forEach(verdict -> sheets.addAll(new ReportTables(verdict).all()));
    return sheets;
  }

  /** The instances that each row answered in each puzzle, the strongest row first. */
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
      rows.add(new Row(name, entries));
    }
    return new ReportTable("Coverage", "instances answered within the limits", columns, rows);
  }

  /** The summary, and then what a closer look needs. */
  List<ReportTable> all() {
    List<ReportTable> sheets = new ArrayList<>(List.of(summary()));
    if (means.instances() > 0) {
      sheets.add(effort());
    }
    if (!table.bySize().isEmpty()) {
      sheets.add(bySize("states generated", "generated", Figures::count));
      sheets.add(bySize("effective branching factor", "branchingFactor", Figures::ratio));
    }
    return sheets;
  }

  ReportTable summary() {
    String basis =
        means.instances() == 0
            ? "none was solved by all, so there are no means of effort"
            : "geometric means over " + common();
    boolean guessed = rows.stream().anyMatch(Series::bytesEstimated);
    return sheet(
        table.group().puzzle(),
        Figures.plural(table.group().cases().size(), "instance")
            + "; "
            + basis
            + (guessed ? "; ~ marks an estimate" : ""),
        new Field("solved", true, ReportTables::solved),
        new Field("cost/best", true, row -> Entry.of(means.costRatio(row), Figures::ratio)),
        new Field("expanded", true, row -> Entry.of(means.count(row, "expanded"), Figures::count)),
        new Field("stored", true, row -> Entry.of(means.count(row, "stored"), Figures::count)),
        new Field("peak memory", true, this::memory),
        new Field("time", true, row -> Entry.of(means.seconds(row), Figures::time)),
        new Field("setup", true, ReportTables::setup),
        new Field("time/leader (95%)", true, this::againstLeader),
        new Field("note", false, row -> Entry.of(note(verdict, row))));
  }

  private String common() {
    boolean someFailed = rows.stream().anyMatch(row -> row.solved() == 0);
    return "the "
        + means.instances()
        + " that all solved"
        + (someFailed ? ", but for rows that solved none" : "");
  }

  private ReportTable effort() {
    return sheet(
        table.group().puzzle() + ", effort",
        "arithmetic means over " + common(),
        mean("cost", "cost", Figures::cost),
        mean("h(start)", "startEstimate", Figures::cost),
        mean("generated", "generated", Figures::count),
        mean("re-expanded", "reexpanded", Figures::mean),
        mean("b*", "branchingFactor", Figures::ratio),
        mean("CPU time", "cpuSeconds", Figures::time),
        mean("spread", "spread", Figures::percent),
        new Field("counters", false, this::counters));
  }

  /** A mean of only the instances that were solved would flatter a row, so it gets none. */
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
        DoubleStream values =
            size.getValue().stream()
                .flatMapToDouble(i -> row.results().get(i).number(field).stream());
        entries.add(
            size.getValue().stream().allMatch(row::answered)
                ? Entry.of(values.average(), format)
                : Entry.BLANK);
      }
      lines.add(new Row("", entries));
    }
    return new ReportTable(
        table.group().puzzle() + ", " + what,
        "arithmetic means at each size or depth, where all its instances were solved",
        columns,
        lines);
  }

  private ReportTable sheet(String title, String caption, Field... figures) {
    List<Field> fields = new ArrayList<>();
    fields.add(new Field("strategy", false, row -> Entry.of(row.pairing().strategy())));
    fields.add(
        new Field(
            "heuristic",
            false,
            row -> row.pairing().informed() ? Entry.of(row.heuristics()) : Entry.BLANK));
    fields.addAll(List.of(figures));
    return new ReportTable(
        title,
        caption,
        fields.stream().map(field -> new Column(field.name(), field.numeric())).toList(),
        rows.stream()
            .map(
                row ->
                    new Row(
                        row.name(),
                        fields.stream().map(field -> field.entry().apply(row)).toList()))
            .toList());
  }

  private Field mean(String name, String field, DoubleFunction<String> format) {
    return new Field(name, true, row -> Entry.of(means.plain(row, field), format));
  }

  private Entry memory(Series row) {
    return Entry.of(
        means.count(row, "peakBytes"),
        bytes -> (row.bytesEstimated() ? "~" : "") + Figures.bytes(bytes));
  }

  private Entry counters(Series row) {
    return Entry.of(
        means.counters(row).entrySet().stream()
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
    return new Entry(setup < SHORTEST_SETUP_SECONDS ? "-" : Figures.time(setup), setup);
  }

  private static Entry solved(Series row) {
    int held = row.unfinished().size();
    return new Entry(
        row.solved() + (held == 0 ? "" : "+" + held) + "/" + row.results().size(),
        (double) row.solved());
  }

  private static Entry coverage(Verdict verdict, String name) {
    for (Series row : verdict.table().rows()) {
      if (row.name().equals(name)) {
        Entry solved = solved(row);
        return row.skipped()
            ? Entry.of("cannot run")
            : new Entry(solved.text() + (verdict.disputes(row) ? " disputed" : ""), solved.value());
      }
    }
    return Entry.BLANK;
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
