package dev.statespace.puzzles.digitgrid;

import static dev.statespace.puzzles.digitgrid.DigitGrid.DIGITS;

import dev.statespace.packed.PackedHeuristic;
import dev.statespace.text.BandedGrid;
import dev.statespace.text.Grid;

/**
 * Solves the puzzle's two shadows exactly, and adds them up. In the one, only the row matters, and
 * a digit is collected in any row that holds it; in the other, only the column. A real move is a
 * step in just one of them, so the sum is consistent. It is exact when no digit is repeated, and
 * its tables grow with the sides of the grid and not with its area.
 */
final class Axes implements PackedHeuristic {
  /** Beyond any walk on the largest grid, and still safe to add to itself. */
  private static final int NEVER = Integer.MAX_VALUE / 2 - 1;

  private final DigitGrid problem;
  private final BandedGrid board;
  private final boolean toGoal;
  private final int[][] byRow;
  private final int[][] byColumn;

  private Axes(DigitGrid problem, boolean toGoal) {
    this.problem = problem;
    this.board = problem.board();
    Grid grid = board.grid();
    this.toGoal = toGoal;
    int[] digitsInRow = new int[grid.rows()];
    int[] digitsInColumn = new int[grid.columns()];
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        char symbol = grid.at(grid.cell(row, column));
        int digit = symbol <= '9' ? 1 << (symbol - '0') : 0;
        digitsInRow[row] |= digit;
        digitsInColumn[column] |= digit;
      }
    }
    int target = board.cellOf(toGoal ? 'G' : 'S');
    this.byRow = shadow(digitsInRow, board.row(target), toGoal);
    this.byColumn = shadow(digitsInColumn, board.column(target), toGoal);
  }

  static Axes toGoal(DigitGrid problem) {
    return new Axes(problem, true);
  }

  static Axes toStart(DigitGrid problem) {
    return new Axes(problem, false);
  }

  @Override
  public double estimate(long state) {
    int cell = problem.cell(state);
    int collected = problem.collected(state);
    int digitsBetween = toGoal ? DIGITS - collected : collected;
    int steps = byRow[digitsBetween][board.row(cell)] + byColumn[digitsBetween][board.column(cell)];
    // Where every row and column holds every digit, the shadows miss that each takes a step.
    return steps >= NEVER ? Double.POSITIVE_INFINITY : Math.max(steps, digitsBetween);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }

  /** The steps to the target from each place on one axis, by the number of digits on the way. */
  private static int[][] shadow(int[] digitsAt, int target, boolean toGoal) {
    int[][] steps = new int[DIGITS + 1][digitsAt.length];
    for (int place = 0; place < digitsAt.length; place++) {
      steps[0][place] = Math.abs(place - target);
    }
    for (int between = 1; between <= DIGITS; between++) {
      int nearestDigit = toGoal ? DIGITS + 1 - between : between;
      for (int place = 0; place < digitsAt.length; place++) {
        boolean holdsIt = (digitsAt[place] >> nearestDigit & 1) != 0;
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
