package dev.statespace.puzzles.tiles;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides the tiles into groups. Tiles get in each other's way most when their places are near, so
 * a group is a compact patch of the goal that has the blank first.
 */
final class Partition {
  /** Korf and Felner's four groups for the 24-puzzle. */
  private static final List<List<Integer>> SIXES_OF_FIVE_BY_FIVE =
      List.of(
          List.of(1, 2, 5, 6, 7, 12),
          List.of(3, 4, 8, 9, 13, 14),
          List.of(10, 11, 15, 16, 20, 21),
          List.of(17, 18, 19, 22, 23, 24));

  private Partition() {}

  /** Groups of {@code size} tiles, and a last one of those left over. */
  static List<List<Integer>> of(Frame frame, int size) {
    if (frame.rows() == 5 && frame.columns() == 5 && size == 6) {
      return SIXES_OF_FIVE_BY_FIVE;
    }
    List<Integer> tiles = alongStrips(frame);
    List<List<Integer>> groups = new ArrayList<>();
    for (int first = 0; first < tiles.size(); first += size) {
      groups.add(tiles.stream().skip(first).limit(size).sorted().toList());
    }
    return groups;
  }

  /** Down and up strips two cells wide, and then back along the blank's row. */
  private static List<Integer> alongStrips(Frame frame) {
    List<Integer> tiles = new ArrayList<>();
    for (int left = 0; left < frame.columns(); left += 2) {
      boolean down = left % 4 == 0;
      for (int step = 1; step < frame.rows(); step++) {
        int row = down ? step : frame.rows() - step;
        for (int column = left; column < Math.min(left + 2, frame.columns()); column++) {
          tiles.add(row * frame.columns() + column);
        }
      }
    }
    for (int column = frame.columns() - 1; column > 0; column--) {
      tiles.add(column);
    }
    return tiles;
  }
}
