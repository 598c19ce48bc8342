package dev.statespace.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of characters in one flat array, inside a border one cell thick.
 *
 * <p>A <em>cell</em> is an index into that array. Its neighbours are {@code cell ± 1} and {@code
 * cell ± stride()}, and the border spares a search its bounds checks. Rows and columns count from
 * 0, inside the border. {@link GridFormat} reads one.
 */
public final class Grid {
  /** The most cells that a grid may have, not counting its border. */
  public static final int MAX_CELLS = 100_000_000;

  private final int rows;
  private final int columns;
  private final RowText text;
  private final String marks;
  private final int[] markCells;

  /** Built on first use: a puzzle that keeps its board in another form never pays for it. */
  private volatile byte @Nullable [] cells;

  Grid(int rows, int columns, RowText text, String marks, int[] markCells) {
    this.rows = rows;
    this.columns = columns;
    this.text = text;
    this.marks = marks;
    this.markCells = markCells;
  }

  /** The height. */
  public int rows() {
    return rows;
  }

  /** The width. */
  public int columns() {
    return columns;
  }

  /** The distance in the array from a cell to the one below it. */
  public int stride() {
    return columns + 2;
  }

  /** The array's length: one more than the greatest cell, the border included. */
  public int size() {
    return (rows + 2) * stride();
  }

  /** The cell at a row and a column. */
  public int cell(int row, int column) {
    return (row + 1) * stride() + column + 1;
  }

  /** A cell's row. */
  public int row(int cell) {
    return cell / stride() - 1;
  }

  /** A cell's column. */
  public int column(int cell) {
    return cell % stride() - 1;
  }

  /** The character in a cell. */
  public char at(int cell) {
    return (char) cells()[cell];
  }

  /** The cell of a character that the format named in {@link GridFormat#withOneEach}. */
  public int cellOf(char mark) {
    int index = marks.indexOf(mark);
    if (index < 0) {
      throw new IllegalArgumentException("'" + mark + "' is not one of the marks '" + marks + "'");
    }
    return markCells[index];
  }

  /** The array itself, one ASCII character a cell, for a hot loop. Do not change it. */
  public byte[] cells() {
    byte[] built = cells;
    return built != null ? built : build();
  }

  /** Each row's characters, copied. */
  public List<String> rowTexts() {
    List<String> texts = new ArrayList<>(rows);
    for (int row = 0; row < rows; row++) {
      texts.add(rowText(row));
    }
    return texts;
  }

  /** The rows, each followed by a line break. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      text.append(rowText(row)).append('\n');
    }
    return text.toString();
  }

  private String rowText(int row) {
    return new String(cells(), cell(row, 0), columns, US_ASCII);
  }

  /** Writes a row, from -1 to {@link #rows()}, with its border. */
  void copyRow(int row, byte[] target) {
    text.copy(row, target, 0);
  }

  private synchronized byte[] build() {
    byte[] built = cells;
    if (built == null) {
      built = new byte[size()];
      for (int row = -1; row <= rows; row++) {
        text.copy(row, built, cell(row, -1));
      }
      cells = built;
    }
    return built;
  }
}
