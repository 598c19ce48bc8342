package dev.statespace.puzzles.tiles;

import dev.statespace.packed.DenseProblem;

/**
 * A board small enough to number all its positions: by the blank's cell, then by the rank of the
 * tiles' order. Parity decides the order of the last two tiles, so a solvable board leaves that out
 * and has no gaps in its numbers.
 */
final class DenseTiles extends PackedTiles implements DenseProblem {
  static final int MAX_CELLS = 12;

  private static final long TILES_IN_ORDER = 0xFEDC_BA98_7654_321L;

  private final int tileCount;
  private final int[] solvableParities;

  /** 1 if the rank's last bit is left out. An unsolvable start and the goal differ in it. */
  private final int impliedBits;

  /** What one step of each tile's digit adds to the rank; the entry before them is the blank's. */
  private final int[] weights;

  DenseTiles(Tray frame, int[] startTiles) {
    super(frame, startTiles);
    tileCount = frame.cells() - 1;
    impliedBits = frame.isSolvable(startTiles) ? 1 : 0;
    solvableParities = new int[frame.cells()];
    weights = new int[frame.cells()];
    for (int cell = tileCount; cell >= 0; cell--) {
      solvableParities[cell] = frame.solvableParity(cell);
      weights[cell] = cell == tileCount ? 1 : weights[cell + 1] * (tileCount - cell);
    }
  }

  @Override
  public long indexSize() {
    return ((long) frame.cells() * weights[0]) >>> impliedBits;
  }

  @Override
  public long index(long state) {
    int blank = Tray.blankOf(state);
    long before = (1L << (4 * blank)) - 1;
    long order = (state & before) | (state >>> 4 & ~before);
    int rank = blank * weights[0];
    int unseen = -2;
    for (int i = 1; i < tileCount; i++) {
      int bit = 1 << (order & 15);
      rank += Integer.bitCount(unseen & (bit - 1)) * weights[i];
      unseen ^= bit;
      order >>>= 4;
    }
    return (long) rank >>> impliedBits;
  }

  @Override
  public long stateAt(long index) {
    int rank = (int) index << impliedBits;
    int blank = rank / weights[0];
    rank -= blank * weights[0];
    long unused = TILES_IN_ORDER;
    long order = 0;
    int parity = solvableParities[blank];
    for (int i = 1; i <= tileCount; i++) {
      int digit = impliedBits == 1 && i == tileCount - 1 ? parity & 1 : rank / weights[i];
      rank %= weights[i];
      parity += digit;
      long smaller = (1L << (4 * digit)) - 1;
      order |= (unused >>> (4 * digit) & 15) << (4 * (i - 1));
      unused = (unused & smaller) | (unused >>> 4 & ~smaller);
    }
    long before = (1L << (4 * blank)) - 1;
    return (order & before) | (order & ~before) << 4;
  }
}
