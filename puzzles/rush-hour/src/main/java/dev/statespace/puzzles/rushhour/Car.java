package dev.statespace.puzzles.rushhour;

/**
 * A piece of any length. Its position is the number of cells between it and the left or top edge.
 *
 * @param letter its name on the board
 * @param across whether it slides left and right
 * @param lane its row if it does, and else its column
 * @param length how many cells it covers
 */
record Car(char letter, boolean across, int lane, int length) {
  static final int SIDE = 6;
  static final int CELLS = SIDE * SIDE;

  int lastPosition() {
    return SIDE - length;
  }

  /** The cells that it covers at a position: a bit for each, row by row. */
  long cellsAt(int position) {
    long cells = 0;
    for (int along = position; along < position + length; along++) {
      cells |= 1L << (across ? lane * SIDE + along : along * SIDE + lane);
    }
    return cells;
  }
}
