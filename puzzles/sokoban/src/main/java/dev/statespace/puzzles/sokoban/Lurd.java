package dev.statespace.puzzles.sokoban;

import java.util.Arrays;
import java.util.List;

/** Writes a solution as Sokoban programs import it, filling in the walks between the pushes. */
final class Lurd {
  private Lurd() {}

  /** Each position lists its boxes in rising order, and differs from the last by one push. */
  static String of(Level level, int start, List<int[]> positions) {
    StringBuilder letters = new StringBuilder();
    Footpath walk = new Footpath(level);
    int player = start;
    for (int at = 1; at < positions.size(); at++) {
      int[] before = positions.get(at - 1);
      int from = onlyIn(before, positions.get(at));
      int to = onlyIn(positions.get(at), before);
      boolean[] isBox = new boolean[level.cells()];
      Arrays.stream(before).forEach(box -> isBox[box] = true);
      int direction = 0;
      while (from + level.step(direction) != to) {
        direction++;
      }
      walk.from(player, isBox);
      letters.append(walk.wayTo(from - level.step(direction))).append("LURD".charAt(direction));
      player = from;
    }
    return letters.toString();
  }

  /** The first of the cells that is not among the others, which are in rising order. */
  static int onlyIn(int[] cells, int[] others) {
    return Arrays.stream(cells)
        .filter(cell -> Arrays.binarySearch(others, cell) < 0)
        .findFirst()
        .orElseThrow();
  }
}
