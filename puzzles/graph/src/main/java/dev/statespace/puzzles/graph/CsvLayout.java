package dev.statespace.puzzles.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Where a table's edges are: below any titles, and below the header if there is one.
 *
 * @param header the columns' names; empty if the table has none
 * @param firstRow the index of the first edge's row
 * @param from the column of the edges' starts
 * @param to the column of their ends
 */
record CsvLayout(List<String> header, int firstRow, int from, int to) {
  /** The surer names come first: beside "source" and "target", "start" and "end" are dates. */
  private static final List<String> FROM_NAMES =
      List.of("from", "source", "src", "origin", "tail", "start");

  private static final List<String> TO_NAMES =
      List.of("to", "target", "dst", "dest", "destination", "head", "end");
  private static final int MOST_TITLE_ROWS = 50;

  static CsvLayout of(List<List<Field>> rows) {
    int sure = firstSureEdge(rows);
    int candidates = rows.size() == 1 ? 1 : Math.min(sure, MOST_TITLE_ROWS);
    for (int at = 0; at < candidates; at++) {
      List<Field> row = rows.get(at);
      int from = column(row, FROM_NAMES);
      int to = column(row, TO_NAMES);
      if (from >= 0 && to >= 0 && row.stream().noneMatch(CsvLayout::isNumber)) {
        return new CsvLayout(texts(row), at + 1, from, to);
      }
    }
    boolean weighted = isWeighted(rows.get(sure));
    int first = sure;
    while (first > 0
        && rows.get(first - 1).size() > 1
        && (!weighted || isWeighted(rows.get(first - 1)))) {
      first--;
    }
    boolean hasHeader = first > 0 && rows.get(first - 1).size() > 2;
    return new CsvLayout(hasHeader ? texts(rows.get(first - 1)) : List.of(), first, 0, 1);
  }

  /** Whether a row repeats the header, as where two files were joined. */
  boolean isHeader(List<Field> row) {
    return row.size() == header.size() && texts(row).equals(header);
  }

  /**
   * The first row that shares a vertex with another, or else the last row. So a row that could lie
   * on a longer path is never taken for a title or a header, however it is damaged.
   */
  private static int firstSureEdge(List<List<Field>> rows) {
    Map<String, Integer> firstMention = new HashMap<>();
    int first = rows.size() - 1;
    for (int at = 0; at < rows.size(); at++) {
      List<Field> row = rows.get(at);
      for (int column = 0; column < 2 && row.size() > 1; column++) {
        String name = row.get(column).text();
        Integer earlier = name.isEmpty() ? null : firstMention.putIfAbsent(name, at);
        if (earlier != null && earlier < first && !texts(rows.get(earlier)).equals(texts(row))) {
          first = earlier;
        }
      }
    }
    return first;
  }

  private static boolean isWeighted(List<Field> row) {
    return row.stream().skip(2).anyMatch(Field::startsAsNumber);
  }

  private static boolean isNumber(Field cell) {
    return cell.text().matches("[-+.,0-9]+");
  }

  /** The column called by one of the names, alone or as in {@code from_id}; -1 if there is none. */
  private static int column(List<Field> row, List<String> names) {
    List<String> stems =
        texts(row).stream()
            .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""))
            .map(word -> word.replaceFirst("(node|vertex|city|station)?(id|name)?$", ""))
            .toList();
    return names.stream().mapToInt(stems::indexOf).filter(at -> at >= 0).findFirst().orElse(-1);
  }

  private static List<String> texts(List<Field> row) {
    return row.stream().map(Field::text).toList();
  }
}
