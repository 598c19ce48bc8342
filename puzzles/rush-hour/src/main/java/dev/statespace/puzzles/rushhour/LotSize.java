package dev.statespace.puzzles.rushhour;

/** The rows and columns of a board. */
record LotSize(int rows, int columns) {
  static final int USUAL_SIDE = 6;
  static final int SHORTEST_SIDE = 3;
  static final int LONGEST_SIDE = 16;
  static final LotSize USUAL = new LotSize(USUAL_SIDE, USUAL_SIDE);

  int cells() {
    return rows * columns;
  }

  boolean isAllowed() {
    return Math.min(rows, columns) >= SHORTEST_SIDE && Math.max(rows, columns) <= LONGEST_SIDE;
  }

  boolean isSquare() {
    return rows == columns;
  }
}
