package dev.statespace.puzzles.rushhour;

/**
 * A piece of any length. Its position is the number of cells between it and the left or top edge.
 *
 * @param name its letter or number on the board
 * @param across whether it slides left and right
 * @param lane its row if it does, and else its column
 * @param length how many cells it covers
 * @param board the size of the board
 */
record Car(String name, boolean across, int lane, int length, LotSize board) {
  int lastPosition() {
    return (across ? board.columns() : board.rows()) - length;
  }

  /** The cell so far along its lane. Cells are numbered row by row. */
  int cell(int along) {
    return across ? lane * board.columns() + along : along * board.columns() + lane;
  }

  /** The cells that it covers at a position, a bit for each, on a board of up to 64. */
  long cellsAt(int position) {
    long cells = 0;
    for (int along = position; along < position + length; along++) {
      cells |= 1L << cell(along);
    }
    return cells;
  }
}
