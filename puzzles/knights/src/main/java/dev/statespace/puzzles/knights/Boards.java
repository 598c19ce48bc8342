package dev.statespace.puzzles.knights;

/**
 * A board packed in 30 bits: one for each of the 25 squares, set under a black knight, and above
 * them the number of the empty square. Squares are numbered row by row from the top left.
 */
final class Boards {

  static final int SIDE = 5;

  static final int SQUARES = SIDE * SIDE;

  /** The number of knights of each colour. */
  static final int KNIGHTS = 12;

  /** The board to reach. */
  static final long GOAL = of(0b00000_10000_11000_11110_11111, 12);

  private static final int ALL = (1 << SQUARES) - 1;

  /** For each square, the squares a knight's jump away, as bits. */
  private static final int[] JUMPS = new int[SQUARES];

  static {
    for (int from = 0; from < SQUARES; from++) {
      for (int to = 0; to < SQUARES; to++) {
        if (Math.abs((from / SIDE - to / SIDE) * (from % SIDE - to % SIDE)) == 2) {
          JUMPS[from] |= 1 << to;
        }
      }
    }
  }

  private Boards() {}

  /** The board with black knights on these squares, one empty square, and white on the rest. */
  static long of(int black, int empty) {
    return (long) empty << SQUARES | black;
  }

  /** The number of the empty square. */
  static int empty(long board) {
    return (int) board >>> SQUARES;
  }

  /** The black knights' squares, as bits. */
  static int black(long board) {
    return (int) board & ALL;
  }

  /** The white knights' squares, as bits. */
  static int white(long board) {
    return ~((int) board | 1 << empty(board)) & ALL;
  }

  /** The squares a knight's jump away from a square, as bits. */
  static int jumps(int square) {
    return JUMPS[square];
  }

  /** The board after the knight on a square has jumped into the empty one. */
  static long jump(long board, int from) {
    int black = black(board);
    return of((black & ~(1 << from)) | (black >>> from & 1) << empty(board), from);
  }

  /** Five lines as an input has them, with {@code *} for the empty square and no last break. */
  static String text(long board) {
    StringBuilder text = new StringBuilder();
    for (int square = 0; square < SQUARES; square++) {
      if (square > 0 && square % SIDE == 0) {
        text.append('\n');
      }
      text.append(square == empty(board) ? '*' : (char) ('0' + (black(board) >>> square & 1)));
    }
    return text.toString();
  }
}
