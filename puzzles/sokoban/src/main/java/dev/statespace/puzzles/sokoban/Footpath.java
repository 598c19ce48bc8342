package dev.statespace.puzzles.sokoban;

import java.util.Arrays;

/** Where the player can walk among the boxes, by breadth-first search. It is for one thread. */
final class Footpath {
  private static final int BLOCKED = -2;
  private static final int UNSEEN = -1;

  private final Level level;
  private final int width;
  private final int[] steps;
  private final int[] queue;
  private int reached;

  Footpath(Level level) {
    this.level = level;
    width = level.width();
    steps = new int[level.cells()];
    queue = new int[level.cells()];
    Arrays.setAll(steps, cell -> level.isFloor(cell) ? UNSEEN : BLOCKED);
  }

  /** Finds the steps to every cell, and returns the lowest cell that the player can reach. */
  int from(int player, boolean[] isBox) {
    for (int at = 0; at < reached; at++) {
      steps[queue[at]] = UNSEEN;
    }
    steps[player] = 0;
    queue[0] = player;
    int end = 1;
    int lowest = player;
    for (int at = 0; at < end; at++) {
      int cell = queue[at];
      int further = steps[cell] + 1;
      lowest = Math.min(lowest, cell);
      end = visit(cell - 1, further, isBox, end);
      end = visit(cell - width, further, isBox, end);
      end = visit(cell + 1, further, isBox, end);
      end = visit(cell + width, further, isBox, end);
    }
    reached = end;
    return lowest;
  }

  /** The steps that the last search needed to a cell; negative if it did not get there. */
  int stepsTo(int cell) {
    return steps[cell];
  }

  /** A shortest way to a cell that the last search reached, in the letters {@code lurd}. */
  String wayTo(int target) {
    char[] letters = new char[steps[target]];
    for (int cell = target; steps[cell] > 0; ) {
      int direction = 0;
      while (steps[cell - level.step(direction)] != steps[cell] - 1) {
        direction++;
      }
      cell -= level.step(direction);
      letters[steps[cell]] = "lurd".charAt(direction);
    }
    return new String(letters);
  }

  private int visit(int cell, int distance, boolean[] isBox, int end) {
    if (steps[cell] != UNSEEN || isBox[cell]) {
      return end;
    }
    steps[cell] = distance;
    queue[end] = cell;
    return end + 1;
  }
}
