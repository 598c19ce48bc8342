package dev.statespace.puzzles.maze;

import java.util.List;

/** The symbols of the documented legends. */
final class MazeSigns {
  private static final String BOXES = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬";

  /** The first of these that a drawing uses is its wall. */
  static final List<String> WALLS = List.of("#", "%", "█▓■⬛", BOXES, "+-|", "Xx", "*");

  static final String ANY_WALL = String.join("", WALLS);

  private static final String MARKS = "SAGEFBPsagefbp";

  private MazeSigns() {}

  static boolean holdsAny(String text, String symbols) {
    return symbols.codePoints().anyMatch(symbol -> text.indexOf(symbol) >= 0);
  }

  /** Whether a run of letters has three different ones, and one that no legend explains. */
  static boolean isWord(String letters, String named) {
    return letters.codePoints().distinct().count() >= 3
        && !holdsOnly(letters, named + MARKS + "XOxo");
  }

  static boolean isWallsAndMarks(String symbols) {
    return holdsOnly(symbols, ANY_WALL + MARKS);
  }

  private static boolean holdsOnly(String text, String symbols) {
    return text.codePoints().allMatch(symbol -> symbols.indexOf(symbol) >= 0);
  }
}
