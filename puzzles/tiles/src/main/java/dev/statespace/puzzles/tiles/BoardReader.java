package dev.statespace.puzzles.tiles;

import dev.statespace.plugin.Instance;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads boards: each on one line, with or without a number before it, or typed as rows. */
final class BoardReader {
  /** The value of a side that no option gives. */
  static final int UNKNOWN = 0;

  private static final int MAX_SQUARE_SIDE = 5;
  private static final String RECTANGLE_HINT = "a rectangle needs the option columns=N";

  private final Input input;
  private final int givenRows;
  private final int givenColumns;
  private final Goal goal;
  private final List<List<Entry>> lines = new ArrayList<>();
  private int next;

  BoardReader(Input input, int givenRows, int givenColumns, Goal goal) {
    this.input = input;
    this.givenRows = givenRows;
    this.givenColumns = givenColumns;
    this.goal = goal;
  }

  List<Instance> readAll() {
    for (Line line : input.skipTitle("0123456789_" + Entry.SEPARATORS).lines()) {
      List<Entry> entries = Entry.of(line);
      if (!entries.isEmpty() && !entries.get(0).text().startsWith("#")) {
        lines.add(entries);
      }
    }
    List<Instance> instances = new ArrayList<>();
    do {
      instances.add(readBoard());
    } while (next < lines.size());
    return instances;
  }

  private Instance readBoard() {
    List<Entry> line = take("a board");
    String title = "";
    if (line.size() == 1 && next < lines.size()) {
      title = line.get(0).title();
      line = take("a board");
    }
    if (isFirstRow(line)) {
      return instance(readRows(line), line.size()).titled(title);
    }
    int columns = givenColumns == UNKNOWN ? (int) Math.sqrt(line.size()) : givenColumns;
    int rows = givenColumns == UNKNOWN ? columns : line.size() / columns;
    int extra = line.size() - rows * columns;
    if (extra > 1 || !Frame.allows(rows, columns) || (givenRows != UNKNOWN && rows != givenRows)) {
      throw line.get(0).error(expectedCount(), count(line));
    }
    return instance(line.subList(extra, line.size()), columns)
        .titled(extra == 1 ? line.get(0).title() : title);
  }

  private boolean isFirstRow(List<Entry> line) {
    if (givenColumns != UNKNOWN) {
      return line.size() == givenColumns;
    }
    if (line.size() < Frame.MIN_SIDE || line.size() > MAX_SQUARE_SIDE) {
      return false;
    }
    // "0 1 2 3" is a 2 x 2 board, unless a row without a blank shows it to be the top of a 4 x 4.
    boolean wholeBoard = line.size() >= 4 && isComplete(line.subList(line.size() - 4, line.size()));
    return !wholeBoard || (next < lines.size() && smallest(lines.get(next)) != 0);
  }

  private List<Entry> readRows(List<Entry> first) {
    int columns = first.size();
    int rows = givenColumns == UNKNOWN ? columns : givenRows;
    String hint = givenColumns == UNKNOWN ? " (" + RECTANGLE_HINT + ")" : "";
    List<Entry> entries = new ArrayList<>(first);
    while (rows == UNKNOWN ? goesOn(entries, columns) : entries.size() < rows * columns) {
      String expected =
          "row " + (entries.size() / columns + 1) + ", of " + columns + " tiles" + hint;
      List<Entry> row = take(expected);
      if (row.size() != columns) {
        throw row.get(0).error(expected, count(row));
      }
      entries.addAll(row);
    }
    if (givenColumns == UNKNOWN && next < lines.size() && isFurtherRow(lines.get(next), entries)) {
      throw lines.get(next).get(0).error("a square board" + hint, "row " + (rows + 1));
    }
    return entries;
  }

  /** Whether a line under a square is as wide, and repeats none of its tiles. */
  private static boolean isFurtherRow(List<Entry> line, List<Entry> square) {
    return line.size() * line.size() == square.size()
        && line.stream().allMatch(entry -> entry.tile() >= 0)
        && Collections.disjoint(tilesOf(line), tilesOf(square));
  }

  private static List<Integer> tilesOf(List<Entry> entries) {
    return entries.stream().map(Entry::tile).toList();
  }

  /** With no height given, a board ends where no tile is missing and the next row repeats one. */
  private boolean goesOn(List<Entry> entries, int columns) {
    int rows = entries.size() / columns;
    if (rows < Frame.MIN_SIDE) {
      return true;
    }
    return next < lines.size()
        && Frame.allows(rows + 1, columns)
        && (!isComplete(entries) || smallest(lines.get(next)) >= entries.size());
  }

  private Instance instance(List<Entry> entries, int columns) {
    Frame frame = new Frame(entries.size() / columns, columns, goal);
    int[] tiles = new int[entries.size()];
    int seen = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      Entry entry = entries.get(cell);
      tiles[cell] = entry.tile();
      if (tiles[cell] < 0 || tiles[cell] >= tiles.length) {
        throw entry.error("a tile from 1 to " + (tiles.length - 1) + ", or 0 or _ for the blank");
      }
      if ((seen >>> tiles[cell] & 1) != 0) {
        throw entry.error(
            "each tile once", "a second " + (tiles[cell] == 0 ? "blank" : entry.text()));
      }
      seen |= 1 << tiles[cell];
    }
    Instance instance = Instance.of(TilesProblem.of(frame, tiles));
    if (!frame.isSolvable(tiles) && frame.withOtherGoal().isSolvable(tiles)) {
      return instance.withWarning(
          "this board is unsolvable for goal="
              + goal.label()
              + ", but can be solved with tiles:goal="
              + goal.other().label());
    }
    return instance;
  }

  private List<Entry> take(String expected) {
    if (next == lines.size()) {
      throw input.error(expected);
    }
    return lines.get(next++);
  }

  private String expectedCount() {
    if (givenColumns == UNKNOWN) {
      return "a board of 4, 9, 16 or 25 tiles, or its first row (" + RECTANGLE_HINT + ")";
    }
    String rows = givenRows == UNKNOWN ? "2 to " + Frame.MAX_CELLS / givenColumns : "" + givenRows;
    return "a board of " + rows + " rows of " + givenColumns + " tiles, or its first row";
  }

  private static String count(List<Entry> line) {
    return line.size() + (line.size() == 1 ? " entry" : " entries");
  }

  /** Whether these are the blank and all the tiles of a board of their number. */
  private static boolean isComplete(List<Entry> entries) {
    int seen = 0;
    for (Entry entry : entries) {
      int tile = entry.tile();
      seen |= tile >= 0 && tile < entries.size() ? 1 << tile : 0;
    }
    return Integer.bitCount(seen) == entries.size();
  }

  /** The smallest tile, passing over what is not one. */
  private static int smallest(List<Entry> line) {
    int smallest = Integer.MAX_VALUE;
    for (Entry entry : line) {
      smallest = entry.tile() < 0 ? smallest : Math.min(smallest, entry.tile());
    }
    return smallest;
  }
}
