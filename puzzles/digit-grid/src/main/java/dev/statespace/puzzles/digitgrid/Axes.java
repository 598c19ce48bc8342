package dev.statespace.puzzles.digitgrid;

import static dev.statespace.puzzles.digitgrid.DigitBoard.DIGITS;

import dev.statespace.text.Grid;

/**
 * Solves the puzzle's two shadows exactly, and adds them up. In the one, only the row matters, and
 * a digit is collected in any row that holds it; in the other, only the column. A real move is a
 * step in just one of them, so the sum is consistent. It is exact when no digit is repeated, and
 * its tables grow with the sides of the grid and not with its area.
 */
final class Axes implements Estimate {
  /** Beyond any walk on the largest grid, and still safe to add to itself. */
  private static final int NEVER = Integer.MAX_VALUE / 2 - 1;

  private final boolean toGoal;
  private final long[] digitsInRow;
  private final int[][] byRow;
  private final int[][] byColumn;

  private Axes(Grid grid, boolean toGoal) {
    this.toGoal = toGoal;
    digitsInRow = new long[grid.rows()];
    long[] digitsInColumn = new long[grid.columns()];
    for (int row = 0; row < grid.rows(); row++) {
      digitsInRow[row] = gather(grid.cells(), grid.cell(row, 0), digitsInColumn);
    }
    int target = grid.cellOf(toGoal ? 'G' : 'S');
    this.byRow = shadow(digitsInRow, grid.row(target), toGoal);
    this.byColumn = shadow(digitsInColumn, grid.column(target), toGoal);
  }

  /** The estimate of the moves to {@code G}, or of those from {@code S}. */
  static Axes toward(Grid grid, char end) {
    return new Axes(grid, end == 'G');
  }

  @Override
  public double from(int row, int column, int collected) {
    int digitsBetween = toGoal ? DIGITS - collected : collected;
    int steps = byRow[digitsBetween][row] + byColumn[digitsBetween][column];
    // Where every row and column holds every digit, the shadows miss that each takes a step.
    return steps >= NEVER ? Double.POSITIVE_INFINITY : Math.max(steps, digitsBetween);
  }

  boolean rowHolds(int row, int digit) {
    return (digitsInRow[row] & 1L << ('0' + digit)) != 0;
  }

  /** A row's symbols as a set, which are also added to their columns' sets. */
  private static long gather(byte[] cells, int first, long[] columns) {
    long row = 0;
    for (int column = 0; column < columns.length; column++) {
      long symbol = 1L << cells[first + column];
      row |= symbol;
      columns[column] |= symbol;
    }
    return row;
  }

  /** The steps to the target from each place on one axis, by the number of digits on the way. */
  private static int[][] shadow(long[] digitsAt, int target, boolean toGoal) {
    int[][] steps = new int[DIGITS + 1][digitsAt.length];
    for (int place = 0; place < digitsAt.length; place++) {
      steps[0][place] = Math.abs(place - target);
    }
    for (int between = 1; between <= DIGITS; between++) {
      int nearestDigit = toGoal ? DIGITS + 1 - between : between;
      for (int place = 0; place < digitsAt.length; place++) {
        boolean holdsIt = (digitsAt[place] & 1L << ('0' + nearestDigit)) != 0;
        steps[between][place] = holdsIt ? steps[between - 1][place] : NEVER;
      }
      spread(steps[between]);
    }
    return steps;
  }

  /** Lets each place walk to a better one, at a cost of one a step. */
  private static void spread(int[] steps) {
    for (int place = 1; place < steps.length; place++) {
      steps[place] = Math.min(steps[place], steps[place - 1] + 1);
    }
    for (int place = steps.length - 2; place >= 0; place--) {
      steps[place] = Math.min(steps[place], steps[place + 1] + 1);
    }
  }
}
