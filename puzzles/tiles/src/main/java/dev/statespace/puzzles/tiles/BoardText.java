package dev.statespace.puzzles.tiles;

import java.util.StringJoiner;

/** Writes positions in the forms that {@link PositionReader} reads. */
final class BoardText {
  private BoardText() {}

  /** Aligned rows, with {@code _} for the blank. */
  static String rows(Tray frame, int[] tiles) {
    int width = Integer.toString(tiles.length - 1).length();
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < tiles.length; cell++) {
      if (cell > 0) {
        text.append(frame.column(cell) == 0 ? '\n' : ' ');
      }
      String tile = tiles[cell] == 0 ? "_" : Integer.toString(tiles[cell]);
      text.append(" ".repeat(width - tile.length())).append(tile);
    }
    return text.toString();
  }

  /** The goal under its label. */
  static String goal(Tray frame) {
    return (frame.rows() == frame.columns() ? "goal: " : "goal:\n")
        + input(frame, frame.solved())
        + (frame.rows() == frame.columns() ? "" : "\n");
  }

  /** One line for a square. A rectangle keeps its rows, or 2 x 8 could be taken for 4 x 4. */
  static String input(Tray frame, int[] tiles) {
    if (frame.rows() != frame.columns()) {
      return rows(frame, tiles) + "\n";
    }
    StringJoiner line = new StringJoiner(" ", "", "\n");
    for (int tile : tiles) {
      line.add(Integer.toString(tile));
    }
    return line.toString();
  }
}
