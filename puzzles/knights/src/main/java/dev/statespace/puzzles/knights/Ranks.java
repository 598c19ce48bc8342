package dev.statespace.puzzles.knights;

/**
 * Numbers the boards from 0 with no gaps. With the empty square taken out, a board is 24 bits with
 * 12 set: a <em>colouring</em>. Its rank is the number of colourings with a smaller upper half,
 * plus the rank of its lower half among those with as many bits.
 */
final class Ranks {
  /** 24 choose 12. */
  private static final int COLOURINGS = 2_704_156;

  static final int BOARDS = Boards.SQUARES * COLOURINGS;

  private static final int HALF = 12;
  private static final int HALVES = 1 << HALF;
  private static final int[] BEFORE_UPPER = new int[HALVES + 1];
  private static final char[] RANK_OF_LOWER = new char[HALVES];

  static {
    char[] withBits = new char[HALF + 1];
    for (int lower = 0; lower < HALVES; lower++) {
      RANK_OF_LOWER[lower] = withBits[Integer.bitCount(lower)]++;
    }
    for (int upper = 0; upper < HALVES; upper++) {
      BEFORE_UPPER[upper + 1] = BEFORE_UPPER[upper] + withBits[bitsLeft(upper)];
    }
  }

  private Ranks() {}

  static int of(long board) {
    int empty = Boards.empty(board);
    int black = Boards.black(board);
    int above = -1 << empty;
    int colouring = (black & ~above) | (black >>> 1 & above);
    return empty * COLOURINGS
        + BEFORE_UPPER[colouring >>> HALF]
        + RANK_OF_LOWER[colouring & (HALVES - 1)];
  }

  static long board(int rank) {
    int empty = rank / COLOURINGS;
    int colouring = Inverse.colouring(rank % COLOURINGS);
    int above = -1 << empty;
    return Boards.of((colouring & ~above) | (colouring & above) << 1, empty);
  }

  private static int bitsLeft(int upper) {
    return Boards.KNIGHTS - Integer.bitCount(upper);
  }

  /** Apart, so that a search that never asks for a rank's board never builds these tables. */
  private static final class Inverse {
    private static final int STEP = 256;

    /** The upper half at every 256th rank, which spares a binary search. */
    private static final char[] UPPER_NEAR = new char[COLOURINGS / STEP + 1];

    /** The lower halves by their number of bits and their rank; 12 choose 6 is the most. */
    private static final char[][] LOWER = new char[HALF + 1][924];

    static {
      for (char half = 0; half < HALVES; half++) {
        LOWER[Integer.bitCount(half)][RANK_OF_LOWER[half]] = half;
      }
      for (int step = 1; step < UPPER_NEAR.length; step++) {
        UPPER_NEAR[step] = (char) upperAt(step * STEP, UPPER_NEAR[step - 1]);
      }
    }

    static int colouring(int rank) {
      int upper = upperAt(rank, UPPER_NEAR[rank / STEP]);
      return upper << HALF | LOWER[bitsLeft(upper)][rank - BEFORE_UPPER[upper]];
    }

    private static int upperAt(int rank, int atLeast) {
      int upper = atLeast;
      while (BEFORE_UPPER[upper + 1] <= rank) {
        upper++;
      }
      return upper;
    }
  }
}
