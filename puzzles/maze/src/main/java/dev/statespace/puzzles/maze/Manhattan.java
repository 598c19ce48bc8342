package dev.statespace.puzzles.maze;

import dev.statespace.packed.PackedHeuristic;

/** The steps to one cell if there were no walls. */
final class Manhattan implements PackedHeuristic {
  private final int stride;
  private final int targetRow;
  private final int targetColumn;

  Manhattan(int stride, int target) {
    this.stride = stride;
    this.targetRow = target / stride;
    this.targetColumn = target % stride;
  }

  @Override
  public double estimate(long state) {
    int row = (int) state / stride;
    int column = (int) state - row * stride;
    return Math.abs(row - targetRow) + Math.abs(column - targetColumn);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }
}
