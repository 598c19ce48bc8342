package dev.statespace.puzzles.tiles;

import dev.statespace.puzzles.tiles.TileLine.Label;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards, each on one line or typed as rows. Two boards have their tiles in common and two
 * rows have none, which shows where a board ends.
 */
final class PositionReader {
  /** The value of a side that nothing gives. */
  static final int UNKNOWN = 0;

  private static final int MOST_DECIMAL_LETTERS = 10;
  private static final int MOST_LETTERS = 16;

  /**
   * A board as its file has it.
   *
   * @param first where it begins
   * @param columns {@link #UNKNOWN} if it is one line that makes no square
   * @param shapeStated whether an option or a line of sizes confirms its shape
   */
  @SuppressWarnings("ArrayRecordComponent") // Positions are never compared.
  record Position(
      Entry first, int[] tiles, int columns, boolean shapeStated, String title, boolean isGoal) {}

  private final Input input;
  private final int givenRows;
  private final int givenColumns;
  private @Nullable TileLine ahead;
  private int lastNumber;

  PositionReader(Input input, int givenRows, int givenColumns) {
    this.input = input;
    this.givenRows = givenRows;
    this.givenColumns = givenColumns;
    ahead = TileLine.next(input);
  }

  /** A second reader that is at the same place. */
  PositionReader(PositionReader other) {
    input = other.input.copy();
    givenRows = other.givenRows;
    givenColumns = other.givenColumns;
    ahead = other.ahead;
    lastNumber = other.lastNumber;
  }

  boolean hasNext() {
    return ahead != null;
  }

  Position next() {
    TileLine line = take("a board");
    boolean isGoal = line.label() == Label.GOAL;
    String title = "";
    while (isNumber(line)) {
      title = line.first().title();
      line = take("a board");
      isGoal |= line.label() == Label.GOAL;
    }
    lastNumber = title.isEmpty() ? 0 : Integer.parseInt(title);
    List<Integer> size = List.of();
    if (isSize(line)) {
      size = Entry.tilesOf(line.entries());
      line = take("a board");
      isGoal |= line.label() == Label.GOAL;
    }
    List<Entry> entries = new ArrayList<>();
    int columns = size.isEmpty() ? givenColumns : size.get(1);
    if (isFirstRow(line, columns)) {
      columns = readRows(line, entries);
    } else {
      entries.addAll(spelled(line.entries()));
      if (entries.get(0).equals(line.first()) && startsWithNumber(entries, columns)) {
        title = entries.remove(0).title();
      }
      columns = widthOfLine(entries, columns);
    }
    requireShape(entries, columns, size);
    boolean stated = givenColumns != UNKNOWN || !size.isEmpty();
    return new Position(entries.get(0), tiles(entries), columns, stated, title, isGoal);
  }

  /** Whether a line only numbers the board below it, and is no board or row as one word. */
  private boolean isNumber(TileLine line) {
    if (line.size() > 1 || ahead == null) {
      return false;
    }
    int length = line.first().text().length();
    int below = ahead.size() == 1 ? ahead.first().text().length() : 0;
    if (below == length && length > 1) {
      return false;
    }
    boolean couldBeTiles = below > 0 || Entry.areComplete(line.first().letters(false));
    return line.first().tile() == lastNumber + 1 || length < 3 || (length < 6 && !couldBeTiles);
  }

  /** Whether a line is {@code ROWS COLUMNS}, and not a row of two. */
  private boolean isSize(TileLine line) {
    return line.size() == 2
        && ahead != null
        && ahead.size() != 2
        && Tray.allows(line.first().tile(), line.entries().get(1).tile());
  }

  private boolean isFirstRow(TileLine line, int columns) {
    List<Entry> row = asRow(line);
    if (ahead == null || ahead.label() != Label.NONE || row.size() > Tray.MAX_SIDE) {
      return false;
    }
    List<Entry> next = asRow(ahead);
    boolean continues = next.size() == row.size() && areDisjoint(row, next);
    List<Entry> board = spelled(line.entries());
    boolean isWhole = Entry.areComplete(board) || Entry.areComplete(board.subList(1, board.size()));
    return continues || (!isWhole && row.size() <= (columns == UNKNOWN ? 5 : columns));
  }

  /** Adds rows until no tile is missing and the next line repeats one. Gives their width. */
  private int readRows(TileLine first, List<Entry> entries) {
    entries.addAll(asRow(first));
    int columns = entries.size();
    while (entries.size() == columns || goesOn(entries, columns)) {
      String expected = "row " + (entries.size() / columns + 1) + ", of " + columns + " tiles";
      List<Entry> row = asRow(take(expected));
      if (row.size() != columns) {
        throw row.get(0).error(expected, row.size() + " entries");
      }
      entries.addAll(row);
    }
    return columns;
  }

  private boolean goesOn(List<Entry> entries, int columns) {
    if (ahead == null || ahead.label() != Label.NONE || entries.size() / columns == Tray.MAX_SIDE) {
      return false;
    }
    List<Entry> next = asRow(ahead);
    boolean isShort = givenColumns == UNKNOWN && entries.size() < columns * columns;
    return (isShort && !Entry.areComplete(entries))
        || (next.size() == columns && areDisjoint(entries, next));
  }

  private static List<Entry> asRow(TileLine line) {
    return line.size() == 1
        ? line.first().letters(line.first().text().length() > 3)
        : line.entries();
  }

  /** Takes {@code 123456078} or {@code 123 456 078} apart, after any number. */
  private static List<Entry> spelled(List<Entry> line) {
    int length = line.get(line.size() - 1).text().length();
    int from = line.size() == 2 && line.get(0).text().length() < length - 1 ? 1 : 0;
    List<Entry> words = line.subList(from, line.size());
    int cells = length * words.size();
    if (length < 3
        || (cells > MOST_LETTERS && words.size() > 1)
        || words.stream().anyMatch(word -> word.text().length() != length)
        || words.get(0).text().endsWith(".0")) {
      return line;
    }
    List<Entry> letters = new ArrayList<>(line.subList(0, from));
    words.forEach(word -> letters.addAll(word.letters(cells > MOST_DECIMAL_LETTERS)));
    return letters;
  }

  private static boolean startsWithNumber(List<Entry> entries, int columns) {
    int cells = entries.size() - 1;
    int side = (int) Math.sqrt(cells);
    return cells >= 4 && (columns == UNKNOWN ? side * side == cells : cells % columns == 0);
  }

  /** The width that brackets or slashes show, or else the stated one, or else a square's. */
  private static int widthOfLine(List<Entry> entries, int stated) {
    int[] starts =
        IntStream.range(1, entries.size()).filter(at -> entries.get(at).startsRow()).toArray();
    int width = entries.size() / (starts.length + 1);
    if (starts.length > 0
        && width > 1
        && IntStream.range(0, starts.length).allMatch(row -> starts[row] == (row + 1) * width)) {
      return width;
    }
    int side = (int) Math.sqrt(entries.size());
    return stated == UNKNOWN && side * side == entries.size() ? side : stated;
  }

  private void requireShape(List<Entry> entries, int columns, List<Integer> size) {
    int cells = entries.size();
    if (columns == UNKNOWN && widthsFor(cells).length > 0 && Entry.areComplete(entries)) {
      return;
    }
    int rows = columns == UNKNOWN ? UNKNOWN : cells / columns;
    String expected = "a board of 4, 9, 16 or more tiles, up to 32 x 32, or its rows";
    boolean fits = rows * columns == cells && Tray.allows(rows, columns);
    if (!size.isEmpty()) {
      expected = "a board of " + size.get(0) + " x " + size.get(1);
      fits &= size.equals(List.of(rows, columns)) || size.equals(List.of(columns, rows));
    }
    if (givenColumns != UNKNOWN) {
      String height = givenRows == UNKNOWN ? "2 to " + Tray.MAX_SIDE : "" + givenRows;
      expected = "a board of " + height + " rows of " + givenColumns + " tiles";
      fits &= columns == givenColumns && (givenRows == UNKNOWN || rows == givenRows);
    }
    if (!fits) {
      String count = cells > Entry.MOST_ON_A_LINE ? "too many" : "" + cells;
      String found = count + " entries" + (columns == UNKNOWN ? "" : " in rows of " + columns);
      throw entries.get(0).error(expected, found);
    }
  }

  /** The widths of the rectangles that have so many cells. */
  static int[] widthsFor(int cells) {
    return IntStream.rangeClosed(Tray.MIN_SIDE, Tray.MAX_SIDE)
        .filter(width -> cells % width == 0 && Tray.allows(cells / width, width))
        .toArray();
  }

  private static int[] tiles(List<Entry> entries) {
    int[] tiles = new int[entries.size()];
    boolean[] seen = new boolean[tiles.length];
    int blank = Entry.blankOf(entries);
    for (int cell = 0; cell < tiles.length; cell++) {
      Entry entry = entries.get(cell);
      tiles[cell] = entry.tile() == blank ? 0 : entry.tile();
      if (tiles[cell] < 0 || tiles[cell] >= tiles.length) {
        throw entry.error(
            "a tile from 1 to " + (tiles.length - 1) + ", or 0, _ or x for the blank");
      }
      if (seen[tiles[cell]]) {
        throw entry.error(
            "each tile once", "a second " + (tiles[cell] == 0 ? "blank" : entry.text()));
      }
      seen[tiles[cell]] = true;
    }
    return tiles;
  }

  private TileLine take(String expected) {
    TileLine line = ahead;
    if (line == null) {
      throw input.error(expected);
    }
    ahead = TileLine.next(input);
    return line;
  }

  private static boolean areDisjoint(List<Entry> some, List<Entry> others) {
    return Collections.disjoint(Entry.tilesOf(some), Entry.tilesOf(others));
  }
}
