package dev.statespace.lab.internal.report;

import dev.statespace.lab.internal.analysis.Means;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.analysis.Verdict;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's table as every report shows it.
 *
 * @param title the puzzle
 * @param caption what the figures are, and under which settings
 * @param rows one for each pairing that could run
 */
record Sheet(String title, String caption, List<Row> rows) {
  static final List<String> HEADINGS =
      List.of(
          "strategy",
          "heuristic",
          "solved",
          "cost/best",
          "expanded",
          "stored",
          "peak memory",
          "time",
          "spread",
          "setup",
          "note");

  /** Setup shorter than this is the making of an object, not of a table. */
  private static final double SHORTEST_SETUP_SECONDS = 0.0005;

  /** What a place in the table shows, and the number to sort it by. */
  record Entry(String text, @Nullable Double value) {
    static Entry of(OptionalDouble value, DoubleFunction<String> format) {
      return value.isPresent()
          ? new Entry(format.apply(value.getAsDouble()), value.getAsDouble())
          : new Entry("-", null);
    }
  }

  /** A pairing's entries, one under each heading. */
  record Row(String pairing, List<Entry> entries) {
    List<String> texts() {
      return entries.stream().map(Entry::text).toList();
    }
  }

  static Sheet of(Verdict verdict) {
    Table table = verdict.table();
    Means means = new Means(table);
    List<Row> rows =
        table.rows().stream()
            .filter(row -> !row.skipped())
            .map(row -> row(row, means, verdict))
            .toList();
    String basis =
        means.instances() == 0
            ? "none was solved by all, so there are no means"
            : "geometric means over the " + means.instances() + " that all solved";
    String caption = Figures.plural(table.group().cases().size(), "instance") + "; " + basis;
    return new Sheet(table.group().puzzle(), caption, rows);
  }

  /** Whether a column holds numbers, and so is aligned to the right. */
  static boolean isNumeric(int column) {
    return column >= 2 && column < HEADINGS.size() - 1;
  }

  private static Row row(Series row, Means means, Verdict verdict) {
    double setup = row.setupSeconds();
    return new Row(
        row.pairing().name(),
        List.of(
            new Entry(row.pairing().strategy(), null),
            new Entry(row.pairing().informed() ? row.heuristics() : "-", null),
            new Entry(row.solved() + "/" + row.results().size(), (double) row.solved()),
            Entry.of(means.costRatio(row), Figures::ratio),
            Entry.of(means.count(row, "expanded"), Figures::count),
            Entry.of(means.count(row, "stored"), Figures::count),
            Entry.of(means.count(row, "peakBytes"), Figures::bytes),
            Entry.of(means.seconds(row), Figures::time),
            Entry.of(means.spread(row), Figures::percent),
            new Entry(setup < SHORTEST_SETUP_SECONDS ? "-" : Figures.time(setup), setup),
            new Entry(note(row, verdict), null)));
  }

  private static String note(Series row, Verdict verdict) {
    if (verdict.disputes(row)) {
      return "disputed";
    }
    if (verdict.best().filter(best -> best.pairing().equals(row.pairing())).isPresent()) {
      return "best";
    }
    return row.optimal() ? "" : "not proven optimal";
  }
}
