package dev.statespace.lab.internal.report;

import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.SafeText;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.store.CellRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** {@code results.csv}: a row for each cell, for a spreadsheet or a data frame. */
final class CsvReport {
  private static final List<String> COLUMNS =
      List.of(
          "puzzle",
          "instance",
          "size",
          "pairing",
          "strategy",
          "heuristic",
          "outcome",
          "cost",
          "optimal",
          "lowerBound",
          "bound",
          "expanded",
          "generated",
          "stored",
          "peakBytes",
          "seconds",
          "spread",
          "setupSeconds",
          "limit",
          "reason",
          "version",
          "backwardHeuristic",
          "cpuSeconds",
          "reexpanded",
          "startEstimate",
          "branchingFactor",
          "bytesEstimated",
          "costOverBest",
          "reward",
          "upperBound");

  private static final String COUNTER = "counters.";

  private CsvReport() {}

  static String of(Conclusions summary) throws IOException {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Table table : summary.tables()) {
      for (Series row : table.rows()) {
        for (int i = 0; i < row.results().size(); i++) {
          rows.add(flat(row.results().get(i), table.costRatio(row, i)));
        }
      }
    }
    StringBuilder text = new StringBuilder();
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      List<String> columns = new ArrayList<>(COLUMNS);
      rows.stream()
          .flatMap(row -> row.keySet().stream())
          .filter(key -> key.startsWith(COUNTER))
          .distinct()
          .sorted()
          .forEach(columns::add);
      csv.printRecord(columns.stream().map(CsvReport::inert).toList());
      for (Map<String, @Nullable Object> row : rows) {
        csv.printRecord(columns.stream().map(name -> inert(row.get(name))).toList());
      }
    }
    return text.toString();
  }

  private static Map<String, @Nullable Object> flat(CellRecord result, OptionalDouble costRatio) {
    Map<String, @Nullable Object> fields = new HashMap<>(result.fields());
    costRatio.stream()
        .filter(ratio -> !result.maximizes())
        .forEach(ratio -> fields.put("costOverBest", Numbers.format(ratio)));
    if (fields.get("counters") instanceof Map<?, ?> counters) {
      counters.forEach((name, count) -> fields.put(COUNTER + name, count));
    }
    return fields;
  }

  private static String inert(@Nullable Object value) {
    if (value instanceof String text) {
      return SafeText.cell(text);
    }
    return value instanceof BigDecimal number
        ? number.toPlainString()
        : Objects.toString(value, "");
  }
}
