package dev.statespace.puzzles.sokoban;

import java.util.Arrays;

/** How many pushes a lone box needs, found by pulling it away from its goal. */
final class PushDistances {
  /** More than any real distance, as a level has at most 10,000 cells with four sides each. */
  static final int NEVER = Character.MAX_VALUE;

  private final Level level;
  private final Sides sides;

  PushDistances(Level level) {
    this.level = level;
    sides = new Sides(level);
  }

  /** The number of a box's situation: its cell, and the player's side of it. */
  int situation(int box, int player) {
    return box * Sides.COUNT + sides.of(box, player);
  }

  int situations() {
    return level.cells() * Sides.COUNT;
  }

  /** For each situation, the pushes to the nearest of these goals, or {@link #NEVER}. */
  int[] to(int... goals) {
    int[] pushes = new int[situations()];
    Arrays.fill(pushes, NEVER);
    int[] queue = new int[situations()];
    int end = 0;
    for (int goal : goals) {
      for (int side = 0; side < Sides.COUNT; side++) {
        pushes[goal * Sides.COUNT + side] = 0;
        queue[end++] = goal * Sides.COUNT + side;
      }
    }
    for (int at = 0; at < end; at++) {
      int box = queue[at] / Sides.COUNT;
      for (int direction = 0; direction < Level.DIRECTIONS; direction++) {
        int from = box + level.step(direction);
        int behind = from + level.step(direction);
        if (level.isFloor(from) && level.isFloor(behind) && situation(box, from) == queue[at]) {
          int before = situation(from, behind);
          if (pushes[before] == NEVER) {
            pushes[before] = pushes[queue[at]] + 1;
            queue[end++] = before;
          }
        }
      }
    }
    return pushes;
  }

  /** The cells from which a box can reach some goal. All the others are dead squares. */
  boolean[] liveCells() {
    int[] pushes = to(level.goals());
    boolean[] live = new boolean[level.cells()];
    for (int situation = 0; situation < pushes.length; situation++) {
      live[situation / Sides.COUNT] |= pushes[situation] != NEVER;
    }
    return live;
  }
}
