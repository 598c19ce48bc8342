package dev.statespace.puzzles.tiles;

import dev.statespace.packed.IncrementalHeuristic;

/**
 * The Manhattan distance, plus two moves for each tile that must leave its own row or column to let
 * others pass (Hansson, Mayer and Yung, 1992). The tiles that may stay in a line are its longest
 * run in the right order.
 */
final class LinearConflict implements TileHeuristic, IncrementalHeuristic {
  private final Frame frame;
  private final Manhattan manhattan;

  // For a tile in its own row or column, one bit at its place in that line; otherwise zero.
  private final int[] placesInRow;
  private final int[] placesInColumn;
  private final int[] homeRows;
  private final int[] homeColumns;

  LinearConflict(Frame frame, int[] target) {
    this.frame = frame;
    manhattan = new Manhattan(frame, target);
    placesInRow = new int[frame.placements()];
    placesInColumn = new int[frame.placements()];
    homeRows = new int[frame.cells()];
    homeColumns = new int[frame.cells()];
    int[] homes = Frame.cellsOf(target);
    for (int tile = 1; tile < frame.cells(); tile++) {
      homeRows[tile] = frame.row(homes[tile]);
      homeColumns[tile] = frame.column(homes[tile]);
      for (int cell = 0; cell < frame.cells(); cell++) {
        if (frame.row(cell) == homeRows[tile]) {
          placesInRow[Frame.placement(tile, cell)] = 1 << homeColumns[tile];
        }
        if (frame.column(cell) == homeColumns[tile]) {
          placesInColumn[Frame.placement(tile, cell)] = 1 << homeRows[tile];
        }
      }
    }
  }

  @Override
  public double estimate(long low, long high) {
    int leavers = 0;
    for (int row = 0; row < frame.rows(); row++) {
      leavers += leaversOfRow(low, high, row);
    }
    for (int column = 0; column < frame.columns(); column++) {
      leavers += leaversOfColumn(low, high, column);
    }
    return manhattan.estimate(low, high) + 2 * leavers;
  }

  /** A move changes one line at most: the tile's own, if it enters or leaves that. */
  @Override
  public int update(int parentEstimate, long parent, int move, long state) {
    int estimate = manhattan.update(parentEstimate, parent, move, state);
    int tile = Slide.tile(move);
    boolean sideways = Slide.isSideways(move);
    int[] places = sideways ? placesInColumn : placesInRow;
    if (places[Frame.placement(tile, Slide.from(move))]
        == places[Frame.placement(tile, Slide.to(move))]) {
      return estimate;
    }
    int change =
        sideways
            ? leaversOfColumn(state, 0, homeColumns[tile])
                - leaversOfColumn(parent, 0, homeColumns[tile])
            : leaversOfRow(state, 0, homeRows[tile]) - leaversOfRow(parent, 0, homeRows[tile]);
    return estimate + 2 * change;
  }

  private int leaversOfRow(long low, long high, int row) {
    return leavers(low, high, placesInRow, row * frame.columns(), 1, frame.columns());
  }

  private int leaversOfColumn(long low, long high, int column) {
    return leavers(low, high, placesInColumn, column, frame.columns(), frame.rows());
  }

  /** Patience sorting, with the piles' tops as bits: a tile that starts no new pile must leave. */
  private int leavers(long low, long high, int[] places, int first, int step, int length) {
    int tops = 0;
    int leavers = 0;
    for (int i = 0; i < length; i++) {
      int cell = first + i * step;
      int place = places[Frame.placement(frame.tileAt(low, high, cell), cell)];
      int covered = Integer.lowestOneBit(tops & -place);
      leavers += Integer.signum(covered);
      tops ^= covered | place;
    }
    return leavers;
  }
}
