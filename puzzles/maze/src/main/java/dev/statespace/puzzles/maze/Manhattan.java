package dev.statespace.puzzles.maze;

import dev.statespace.OnGrid.Cell;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.text.BandedGrid;
import java.util.List;

/** The steps to one cell if there were no walls. */
record Manhattan(BandedGrid board, int row, int column) implements PackedHeuristic {
  private static final int MOST_BOXES = 16;

  /**
   * The steps to the nearest target. So that an estimate stays cheap, many targets are gathered in
   * a few boxes, and the steps are counted to the nearest box.
   */
  static PackedHeuristic toNearest(BandedGrid board, List<Cell> targets) {
    if (targets.size() == 1) {
      return new Manhattan(board, targets.get(0).row(), targets.get(0).column());
    }
    Box[] boxes = new Box[Math.min(targets.size(), MOST_BOXES)];
    for (int box = 0; box < boxes.length; box++) {
      int from = box * targets.size() / boxes.length;
      boxes[box] = Box.around(targets.subList(from, (box + 1) * targets.size() / boxes.length));
    }
    return PackedHeuristic.consistent(
        state -> {
          int row = board.row((int) state);
          int column = board.column((int) state);
          int fewest = boxes.length == 0 ? 0 : Integer.MAX_VALUE;
          for (Box box : boxes) {
            fewest = Math.min(fewest, box.stepsFrom(row, column));
          }
          return fewest;
        });
  }

  @Override
  public double estimate(long state) {
    return Math.abs(board.row((int) state) - row) + Math.abs(board.column((int) state) - column);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }

  private record Box(int top, int bottom, int left, int right) {
    static Box around(List<Cell> cells) {
      var rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
      var columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
      return new Box(rows.getMin(), rows.getMax(), columns.getMin(), columns.getMax());
    }

    int stepsFrom(int row, int column) {
      return Math.max(0, Math.max(top - row, row - bottom))
          + Math.max(0, Math.max(left - column, column - right));
    }
  }
}
