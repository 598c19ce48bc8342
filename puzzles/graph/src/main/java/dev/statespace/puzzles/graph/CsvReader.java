package dev.statespace.puzzles.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reads an edge list: a row for each edge, with its two ends and any further values.
 *
 * <p>JGraphT's importer does not serve here: it knows no headers or titles, and no decimal commas.
 */
final class CsvReader {
  private final Document document;
  private final CsvLayout layout;
  private final EdgeTable table;
  private final List<String> columns = new ArrayList<>();

  private CsvReader(Document document, CsvLayout layout, EdgeTable table) {
    this.document = document;
    this.layout = layout;
    this.table = table;
  }

  static EdgeTable read(Document document) {
    CsvRows splitter = new CsvRows(document);
    List<List<Field>> rows = splitter.read();
    EdgeTable table = new EdgeTable(document, splitter.delimiter() == ';');
    if (!rows.isEmpty()) {
      CsvLayout layout = CsvLayout.of(rows);
      new CsvReader(document, layout, table).addAll(rows.subList(layout.firstRow(), rows.size()));
    }
    return table;
  }

  private void addAll(List<List<Field>> rows) {
    nameColumns(rows);
    for (List<Field> row : rows) {
      if (!layout.isHeader(row)) {
        add(row);
      }
    }
  }

  /** Columns without a header go by their number, but a lone third one of numbers is the weight. */
  private void nameColumns(List<List<Field>> rows) {
    int widest = rows.stream().mapToInt(List::size).max().orElse(0);
    if (!layout.header().isEmpty()) {
      for (String name : layout.header()) {
        columns.add(columns.contains(name) ? Integer.toString(columns.size() + 1) : name);
      }
    } else if (widest == 3
        && rows.stream().anyMatch(row -> row.size() == 3 && row.get(2).startsAsNumber())) {
      columns.addAll(List.of("from", "to", "weight"));
    } else {
      for (int number = 1; number <= widest; number++) {
        columns.add(Integer.toString(number));
      }
    }
    for (String name : columns) {
      if (!name.isEmpty() && !name.equalsIgnoreCase("id")) {
        table.mayWeigh(name);
      }
    }
  }

  private void add(List<Field> row) {
    if (row.size() > columns.size()) {
      throw document.error(
          row.get(columns.size()), "no more than the header's " + columns.size() + " columns");
    }
    Field from = cell(row, layout.from());
    Field to = cell(row, layout.to());
    for (Field end : List.of(from, to)) {
      if (end.text().isEmpty()) {
        throw document.error(end, "a vertex at each end of the edge, as in 'A,B' or 'A,B,WEIGHT'");
      }
    }
    Map<String, Field> values = new HashMap<>();
    boolean directed = true;
    for (int at = 0; at < columns.size(); at++) {
      String name = columns.get(at);
      if (at != layout.from() && at != layout.to() && !name.isEmpty()) {
        values.put(name, cell(row, at));
        directed &= !saysUndirected(name, cell(row, at).text());
      }
    }
    table.addEdge(from.text(), to.text(), directed, Map.copyOf(values));
  }

  /** Gephi's tables give each edge's kind in a column "Type". */
  private static boolean saysUndirected(String column, String value) {
    return switch (column.toLowerCase(Locale.ROOT)) {
      case "type" -> value.equalsIgnoreCase("undirected");
      case "directed" -> value.matches("(?i)false|no|0");
      default -> false;
    };
  }

  /** A row's cell; past the row's end, an empty one. */
  private Field cell(List<Field> row, int column) {
    if (column < row.size()) {
      return row.get(column);
    }
    Field last = row.get(row.size() - 1);
    return new Field("", Math.min(document.text().length(), last.offset() + last.text().length()));
  }
}
