package dev.statespace.puzzles.tiles;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides the tiles into groups. Tiles get in each other's way most when their places are near, so
 * a group is a compact patch of the goal that has the blank first.
 */
final class Partition {
  /** Of four such divisions tried on Korf's boards, this needs the fewest nodes. */
  private static final List<List<Integer>> SIXES_OF_FIFTEEN =
      List.of(List.of(1, 4, 5, 8, 9, 12), List.of(2, 3, 6, 7, 10, 11), List.of(13, 14, 15));

  /** Korf and Felner's. */
  private static final List<List<Integer>> SIXES_OF_TWENTY_FOUR =
      List.of(
          List.of(1, 2, 5, 6, 7, 12),
          List.of(3, 4, 8, 9, 13, 14),
          List.of(10, 11, 15, 16, 20, 21),
          List.of(17, 18, 19, 22, 23, 24));

  private static final List<List<Integer>> FOURS_OF_TWENTY_FOUR =
      List.of(
          List.of(1, 2, 5, 6),
          List.of(3, 4, 8, 9),
          List.of(7, 12, 13, 14),
          List.of(10, 11, 15, 16),
          List.of(17, 20, 21, 22),
          List.of(18, 19, 23, 24));

  private Partition() {}

  /** Groups of {@code size} tiles, and a last one of those left over. */
  static List<List<Integer>> of(Frame frame, int size) {
    for (List<List<Integer>> known :
        List.of(SIXES_OF_FIFTEEN, SIXES_OF_TWENTY_FOUR, FOURS_OF_TWENTY_FOUR)) {
      if (frame.rows() == frame.columns()
          && known.get(0).size() == size
          && known.stream().mapToInt(List::size).sum() == frame.cells() - 1) {
        return known;
      }
    }
    List<Integer> tiles = alongStrips(frame);
    List<List<Integer>> groups = new ArrayList<>();
    for (int first = 0; first < tiles.size(); first += size) {
      groups.add(tiles.stream().skip(first).limit(size).sorted().toList());
    }
    return groups;
  }

  /** The tiles down and up strips that are two cells wide. */
  private static List<Integer> alongStrips(Frame frame) {
    List<Integer> cells = new ArrayList<>();
    for (int left = 0; left < frame.columns(); left += 2) {
      boolean down = left % 4 == 0;
      for (int step = 0; step < frame.rows(); step++) {
        int row = down ? step : frame.rows() - 1 - step;
        for (int column = left; column < Math.min(left + 2, frame.columns()); column++) {
          cells.add(row * frame.columns() + column);
        }
      }
    }
    return cells.subList(1, cells.size());
  }
}
