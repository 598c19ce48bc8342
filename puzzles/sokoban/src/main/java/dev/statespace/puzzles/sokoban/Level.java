package dev.statespace.puzzles.sokoban;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A level as it was read. Cells are numbered row by row, and the floor, which is where the player
 * could walk with no box in the way, never touches the edge.
 */
final class Level {
  /** Left, up, right and down: the opposite of a direction is two further on. */
  static final int DIRECTIONS = 4;

  static final int LONGEST_SIDE = 100;
  static final String SIZE_LIMIT = "a level of at most 100 x 100 squares";

  private final int width;
  private final String symbols;
  private final boolean[] floor;
  private final boolean[] goal;
  private final int[] steps;

  /** The symbols are XSB's, in rows of equal width. */
  Level(int width, String symbols, boolean[] floor) {
    this.width = width;
    this.symbols = symbols;
    this.floor = floor.clone();
    steps = new int[] {-1, -width, 1, width};
    goal = new boolean[symbols.length()];
    for (int cell : goals()) {
      goal[cell] = true;
    }
  }

  int width() {
    return width;
  }

  int cells() {
    return floor.length;
  }

  /** What a step in a direction adds to a cell's number. */
  int step(int direction) {
    return steps[direction];
  }

  boolean isFloor(int cell) {
    return floor[cell];
  }

  boolean[] floor() {
    return floor.clone();
  }

  boolean isGoal(int cell) {
    return goal[cell];
  }

  int player() {
    return onFloor("@+")[0];
  }

  int[] boxes() {
    return onFloor("$*");
  }

  int[] goals() {
    return onFloor(".*+");
  }

  /** Whether a box or a goal waits where the player can never be. A box on a goal is scenery. */
  boolean hasWorkOutOfReach() {
    return IntStream.range(0, cells())
        .anyMatch(cell -> !floor[cell] && "$.".indexOf(symbols.charAt(cell)) >= 0);
  }

  /** A cell's row and column, from 1. */
  String place(int cell) {
    return (cell / width + 1) + "," + (cell % width + 1);
  }

  /** The level in XSB, with the player and the boxes elsewhere. */
  String draw(int player, int[] boxes) {
    char[] picture = symbols.toCharArray();
    for (int cell = 0; cell < picture.length; cell++) {
      if (floor[cell]) {
        picture[cell] = goal[cell] ? '.' : ' ';
      }
    }
    Arrays.stream(boxes).forEach(box -> picture[box] = goal[box] ? '*' : '$');
    picture[player] = goal[player] ? '+' : '@';
    String[] rows = new String[cells() / width];
    for (int row = 0; row < rows.length; row++) {
      String text = new String(picture, row * width, width).stripTrailing();
      rows[row] = text.isEmpty() ? "-" : text; // an empty line would end the level
    }
    return String.join("\n", rows);
  }

  private int[] onFloor(String wanted) {
    return IntStream.range(0, cells())
        .filter(cell -> floor[cell] && wanted.indexOf(symbols.charAt(cell)) >= 0)
        .toArray();
  }
}
