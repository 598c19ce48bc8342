package dev.statespace.puzzles.maze;

import dev.statespace.packed.PackedHeuristic;
import dev.statespace.text.BandedGrid;

/** The steps to one cell if there were no walls. */
final class Manhattan implements PackedHeuristic {
  private final BandedGrid board;
  private final int targetRow;
  private final int targetColumn;

  Manhattan(BandedGrid board, int target) {
    this.board = board;
    this.targetRow = board.row(target);
    this.targetColumn = board.column(target);
  }

  @Override
  public double estimate(long state) {
    int row = board.row((int) state);
    int column = board.column((int) state);
    return Math.abs(row - targetRow) + Math.abs(column - targetColumn);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }
}
