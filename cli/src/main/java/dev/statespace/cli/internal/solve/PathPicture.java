package dev.statespace.cli.internal.solve;

import dev.statespace.OnGrid;
import dev.statespace.OnGrid.Cell;
import dev.statespace.State;
import dev.statespace.internal.board.Symbols;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A path drawn on its board, with {@code *} between its ends. A path through several layers crosses
 * itself, so each leg gets a board of its own. Of a large board, only the path's part is drawn.
 */
final class PathPicture<S extends State> {
  private static final int WHOLE_BOARD = 100;
  private static final int MARGIN = 2;
  private static final long MOST_CELLS = 1_100_000;

  private final OnGrid<S> board;
  private final Symbols symbols;

  PathPicture(OnGrid<S> board) {
    this.board = board;
    symbols = new Symbols(board);
  }

  String draw(List<S> states) {
    List<Cell> path = states.stream().map(board::cellOf).toList();
    List<String> layers = board.layers();
    StringJoiner legs = new StringJoiner("\n");
    int start = 0;
    for (int end = 0; end < path.size(); end++) {
      int layer = path.get(start).layer();
      if (end == path.size() - 1 || path.get(end).layer() != layer) {
        String origin = start == 0 ? "" : ", from @";
        String caption = layers.size() > 1 ? layers.get(layer) + origin + "\n" : "";
        legs.add(caption + drawLeg(path.subList(start, end + 1), start > 0, true));
        start = end;
      }
    }
    return legs.toString();
  }

  /** Some states that need not form a path, on a board for each layer. */
  String mark(List<S> states) {
    List<String> layers = board.layers();
    StringJoiner boards = new StringJoiner("\n");
    states.stream()
        .map(board::cellOf)
        .collect(Collectors.groupingBy(Cell::layer, TreeMap::new, Collectors.toList()))
        .forEach(
            (layer, cells) ->
                boards.add(
                    (layers.size() > 1 ? layers.get(layer) + "\n" : "")
                        + drawLeg(cells, false, false)));
    return boards.toString();
  }

  private String drawLeg(List<Cell> leg, boolean continues, boolean isPath) {
    Span rows = Span.around(leg.stream().mapToInt(Cell::row).summaryStatistics(), symbols.rows());
    Span columns =
        Span.around(leg.stream().mapToInt(Cell::column).summaryStatistics(), symbols.columns());
    if ((long) rows.length() * columns.length() > MOST_CELLS) {
      return "(The path spans "
          + rows.length()
          + " rows and "
          + columns.length()
          + " columns, too many to draw.)\n";
    }
    char[][] picture = new char[rows.length()][columns.length()];
    for (int row = 0; row < rows.length(); row++) {
      for (int column = 0; column < columns.length(); column++) {
        picture[row][column] = symbols.at(rows.from() + row, columns.from() + column);
      }
    }
    for (int i = 1; isPath && i < leg.size(); i++) {
      for (Cell cell : crossed(leg.get(i - 1), leg.get(i))) {
        picture[cell.row() - rows.from()][cell.column() - columns.from()] = '*';
      }
    }
    for (Cell end : isPath ? List.of(leg.get(0), leg.get(leg.size() - 1)) : leg) {
      char symbol = symbols.at(end.row(), end.column());
      picture[end.row() - rows.from()][end.column() - columns.from()] =
          symbol == '.' || symbol == ' ' ? '*' : symbol;
    }
    if (continues) {
      picture[leg.get(0).row() - rows.from()][leg.get(0).column() - columns.from()] = '@';
    }
    StringBuilder text = new StringBuilder();
    if (rows.length() < symbols.rows() || columns.length() < symbols.columns()) {
      text.append("(Rows " + rows + " and columns " + columns + ", counted from 1.)\n");
    }
    for (char[] row : picture) {
      text.append(row).append('\n');
    }
    return text.toString();
  }

  /** The cells of a move: all of a clear straight or diagonal run, and else where it lands. */
  private List<Cell> crossed(Cell from, Cell to) {
    int down = to.row() - from.row();
    int across = to.column() - from.column();
    if (down != 0 && across != 0 && Math.abs(down) != Math.abs(across)) {
      return List.of(to);
    }
    List<Cell> run = new ArrayList<>();
    for (int step = 1; step <= Math.max(Math.abs(down), Math.abs(across)); step++) {
      int row = from.row() + step * Integer.signum(down);
      int column = from.column() + step * Integer.signum(across);
      if (!symbols.has(row, column) || board.isBlocked(row, column)) {
        return List.of(to);
      }
      run.add(new Cell(row, column, from.layer()));
    }
    return run;
  }

  /** The rows or the columns that are drawn. */
  private record Span(int from, int length) {
    static Span around(IntSummaryStatistics used, int size) {
      if (size <= WHOLE_BOARD) {
        return new Span(0, size);
      }
      int from = Math.max(0, used.getMin() - MARGIN);
      return new Span(from, Math.min(size, used.getMax() + MARGIN + 1) - from);
    }

    @Override
    public String toString() {
      return (from + 1) + " to " + (from + length);
    }
  }
}
