package dev.statespace.lab.internal.report;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as every report shows it.
 *
 * @param title what it is of
 * @param caption what the figures are
 * @param columns the headings
 * @param rows the entries
 */
record ReportTable(String title, String caption, List<Column> columns, List<Row> rows) {
  /** A heading. Numbers are aligned to the right. */
  record Column(String name, boolean numeric) {}

  /** What a place in the table shows, and the number to sort it by. */
  record Entry(String text, @Nullable Double value) {
    static final Entry BLANK = new Entry("-", null);

    static Entry of(String text) {
      return new Entry(text, null);
    }

    static Entry of(OptionalDouble value, DoubleFunction<String> format) {
      return value.isPresent()
          ? new Entry(format.apply(value.getAsDouble()), value.getAsDouble())
          : BLANK;
    }
  }

  /**
   * One entry under each heading.
   *
   * @param name of the results' row that it shows; empty if it shows several
   * @param entries in the columns' order
   */
  record Row(String name, List<Entry> entries) {}

  /** The caption, to stand alone. */
  String sentence() {
    return Character.toUpperCase(caption.charAt(0)) + caption.substring(1) + ".";
  }

  /** The headings and then each row, as text. */
  List<List<String>> texts() {
    return Stream.concat(
            Stream.of(columns.stream().map(Column::name).toList()),
            rows.stream().map(row -> row.entries().stream().map(Entry::text).toList()))
        .toList();
  }
}
