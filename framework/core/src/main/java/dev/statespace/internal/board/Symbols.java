package dev.statespace.internal.board;

import dev.statespace.OnGrid;
import java.util.List;

/** A problem's board as a rectangle, in which a short row ends in blanks. */
public final class Symbols {
  private final List<String> rows;
  private final int columns;

  /** Asks the problem for its rows once, since it may build them for each call. */
  public Symbols(OnGrid<?> problem) {
    rows = List.copyOf(problem.rows());
    columns = rows.stream().mapToInt(String::length).max().orElse(0);
  }

  /** The height. */
  public int rows() {
    return rows.size();
  }

  /** The length of the longest row. */
  public int columns() {
    return columns;
  }

  /** The character at a place. */
  public char at(int row, int column) {
    return has(row, column) ? rows.get(row).charAt(column) : ' ';
  }

  /** Whether the row reaches that column. Only then may the problem be asked about the place. */
  public boolean has(int row, int column) {
    return column < rows.get(row).length();
  }
}
