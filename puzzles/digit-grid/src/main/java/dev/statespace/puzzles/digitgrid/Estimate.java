package dev.statespace.puzzles.digitgrid;

/** A consistent estimate that serves both forms of the puzzle. */
@FunctionalInterface
interface Estimate {
  /** The estimate for a walker on this cell who has collected this many digits. */
  double from(int row, int column, int collected);
}
