package dev.statespace.puzzles.gridmap;

import org.jspecify.annotations.Nullable;

/**
 * Directions, and the moves and costs made of them. A direction is a number from 0 to 7, clockwise
 * from north, so the odd ones are diagonal.
 */
final class Compass {
  static final int DIRECTIONS = 8;

  /**
   * The square root of 2 to 36 binary places, an error below 1e-11. Sums up to 131,072 are then
   * exact, so equal paths tie and rounding never makes a search reopen a state.
   */
  static final double DIAGONAL = Math.scalb(Math.rint(Math.scalb(Math.sqrt(2), 36)), -36);

  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1};
  private static final int OFFSET_RANGE = 2 * Point.MAX_SIDE;
  private static final int SHORT_MOVE = 64;

  /**
   * The names of short moves, as they are needed: replaying a path names every move on offer, which
   * took a fifth of the time of jump point search. Threads that race here write equal strings.
   */
  private static final @Nullable String[][] NAMES = new String[2 * SHORT_MOVE][2 * SHORT_MOVE];

  private Compass() {}

  static int dx(int direction) {
    return DX[direction];
  }

  static int dy(int direction) {
    return DY[direction];
  }

  static boolean isDiagonal(int direction) {
    return (direction & 1) == 1;
  }

  /** A direction turned clockwise by some eighths of a circle. */
  static int turn(int direction, int eighths) {
    return (direction + eighths) & (DIRECTIONS - 1);
  }

  /** The octile distance: the cost of going this far with nothing in the way. */
  static double cost(int dx, int dy) {
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
  }

  /** The number of the move that goes this far, diagonally first and then straight. */
  static int move(int dx, int dy) {
    return (dy + Point.MAX_SIDE) * OFFSET_RANGE + dx + Point.MAX_SIDE;
  }

  /** A move's name, such as {@code NE}, or {@code NE 3, E 5} for a jump. */
  static String name(int move) {
    int dx = move % OFFSET_RANGE - Point.MAX_SIDE;
    int dy = move / OFFSET_RANGE - Point.MAX_SIDE;
    if (Math.max(Math.abs(dx), Math.abs(dy)) >= SHORT_MOVE) {
      return spell(dx, dy);
    }
    String name = NAMES[dy + SHORT_MOVE][dx + SHORT_MOVE];
    if (name == null) {
      name = spell(dx, dy);
      NAMES[dy + SHORT_MOVE][dx + SHORT_MOVE] = name;
    }
    return name;
  }

  private static String spell(int dx, int dy) {
    String vertical = dy < 0 ? "N" : "S";
    String horizontal = dx < 0 ? "W" : "E";
    int diagonals = Math.min(Math.abs(dx), Math.abs(dy));
    int surplus = Math.abs(dx) - Math.abs(dy);
    if (surplus == 0) {
      return leg(vertical + horizontal, diagonals);
    }
    String straight = leg(surplus > 0 ? horizontal : vertical, Math.abs(surplus));
    return diagonals == 0 ? straight : leg(vertical + horizontal, diagonals) + ", " + straight;
  }

  private static String leg(String direction, int steps) {
    return steps == 1 ? direction : direction + " " + steps;
  }
}
