package dev.statespace.puzzles.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Divides the tiles into groups. Tiles get in each other's way most when their places are near, so
 * a group is a compact patch of the goal. It is given by those places.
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

  /** A pinwheel, for a blank that ends in the middle. */
  private static final List<List<Integer>> SIXES_AROUND_TWELVE =
      List.of(
          List.of(0, 1, 2, 5, 6, 7),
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

  /**
   * Groups of {@code size} tiles and a last one of those left over; then their images, if a
   * reflection keeps the blank's place and gives other groups.
   */
  static List<List<Integer>> withMirrorImage(Tray frame, int size) {
    int blank = Tray.cellsOf(frame.solved())[0];
    List<List<Integer>> groups = new ArrayList<>(of(frame, size, blank));
    for (int[] symmetry : frame.symmetries()) {
      List<List<Integer>> images = imagesOf(groups, symmetry);
      if (symmetry[blank] == blank && !groups.containsAll(images)) {
        groups.addAll(images);
        break;
      }
    }
    return groups;
  }

  /** The groups are made for the lowest cell that the blank's place can be turned to. */
  private static List<List<Integer>> of(Tray frame, int size, int blank) {
    int[] turn =
        Collections.min(frame.symmetries(), Comparator.comparingInt(image -> image[blank]));
    return imagesOf(around(frame, size, turn[blank]), Tray.cellsOf(turn));
  }

  private static List<List<Integer>> imagesOf(List<List<Integer>> groups, int[] symmetry) {
    return groups.stream()
        .map(group -> group.stream().map(cell -> symmetry[cell]).sorted().toList())
        .toList();
  }

  private static List<List<Integer>> around(Tray frame, int size, int blank) {
    List<Integer> tiles = alongStrips(frame);
    tiles.remove(Integer.valueOf(blank));
    for (List<List<Integer>> known :
        List.of(
            SIXES_OF_FIFTEEN, SIXES_OF_TWENTY_FOUR, SIXES_AROUND_TWELVE, FOURS_OF_TWENTY_FOUR)) {
      Set<Integer> cells = new HashSet<>();
      known.forEach(cells::addAll);
      if (frame.rows() == frame.columns()
          && known.get(0).size() == size
          && cells.equals(Set.copyOf(tiles))) {
        return known;
      }
    }
    List<List<Integer>> groups = new ArrayList<>();
    for (int first = 0; first < tiles.size(); first += size) {
      groups.add(tiles.subList(first, Math.min(first + size, tiles.size())));
    }
    return groups;
  }

  /** The cells down and up strips that are two cells wide. */
  private static List<Integer> alongStrips(Tray frame) {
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
    return cells;
  }
}
