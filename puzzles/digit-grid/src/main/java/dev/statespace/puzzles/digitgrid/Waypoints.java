package dev.statespace.puzzles.digitgrid;

import static dev.statespace.puzzles.digitgrid.DigitBoard.DIGITS;

import dev.statespace.text.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * The shortest walk through one copy of each rare digit, in order. Leaving the common digits out
 * only relaxes the puzzle, so this is consistent. {@link Axes} sees those, and the higher one
 * counts.
 */
final class Waypoints implements Estimate {
  /** An estimate tries each copy of one digit. */
  private static final int MOST_COPIES = 16;

  private record Stop(int row, int column, int stepsLeft) {}

  private final boolean toGoal;
  private final Axes axes;

  /** By the number of digits on the way: the copies of the nearest rare one, or else the end. */
  private final Stop[][] nextStops = new Stop[DIGITS + 1][];

  private Waypoints(Grid grid, char end) {
    toGoal = end == 'G';
    axes = Axes.toward(grid, end);
    int target = grid.cellOf(end);
    nextStops[0] = new Stop[] {new Stop(grid.row(target), grid.column(target), 0)};
    for (int between = 1; between <= DIGITS; between++) {
      List<Stop> copies =
          copiesOf(toGoal ? DIGITS + 1 - between : between, grid, nextStops[between - 1]);
      boolean rare = !copies.isEmpty() && copies.size() <= MOST_COPIES;
      nextStops[between] = rare ? copies.toArray(new Stop[0]) : nextStops[between - 1];
    }
  }

  /** The estimate of the moves to {@code G}, or of those from {@code S}. */
  static Waypoints toward(Grid grid, char end) {
    return new Waypoints(grid, end);
  }

  @Override
  public double from(int row, int column, int collected) {
    int steps = stepsThrough(nextStops[toGoal ? DIGITS - collected : collected], row, column);
    return Math.max(steps, axes.from(row, column, collected));
  }

  /** A digit's copies, as far as the first that is too many. */
  private List<Stop> copiesOf(int digit, Grid grid, Stop[] onward) {
    List<Stop> copies = new ArrayList<>();
    byte[] cells = grid.cells();
    for (int row = 0; row < grid.rows() && copies.size() <= MOST_COPIES; row++) {
      for (int column = 0;
          axes.rowHolds(row, digit) && column < grid.columns() && copies.size() <= MOST_COPIES;
          column++) {
        if (cells[grid.cell(row, column)] == '0' + digit) {
          copies.add(new Stop(row, column, stepsThrough(onward, row, column)));
        }
      }
    }
    return copies;
  }

  private static int stepsThrough(Stop[] stops, int row, int column) {
    int fewest = Integer.MAX_VALUE;
    for (Stop stop : stops) {
      int steps = Math.abs(row - stop.row) + Math.abs(column - stop.column);
      fewest = Math.min(fewest, steps + stop.stepsLeft);
    }
    return fewest;
  }
}
