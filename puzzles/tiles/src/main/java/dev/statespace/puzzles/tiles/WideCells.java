package dev.statespace.puzzles.tiles;

/** Finds the blank and its neighbours on a board of several words. */
final class WideCells {
  private final Tray frame;
  private final int bits;

  /** By cell, then way. */
  private final int[] sources;

  // The blank is sought in as many whole cells at once as a word holds: the lowest bit of each.
  private final int cellsAtOnce;
  private final long lowBits;
  private final byte[] cellOfBit = new byte[Long.SIZE];

  WideCells(Tray frame) {
    this.frame = frame;
    bits = frame.bitsPerCell();
    sources = new int[frame.cells() * Slide.WAYS];
    for (int at = 0; at < sources.length; at++) {
      sources[at] = frame.next(at / Slide.WAYS, Slide.opposite(at % Slide.WAYS));
    }
    cellsAtOnce = Long.SIZE / bits;
    long lowest = 0;
    for (int cell = 0; cell < cellsAtOnce; cell++) {
      lowest |= 1L << (cell * bits);
      cellOfBit[cell * bits + bits - 1] = (byte) cell;
    }
    lowBits = lowest;
  }

  /** As {@link Tray#blankOf}, a word at a time. */
  int blankOf(long[] words) {
    for (int first = 0; ; first += cellsAtOnce) {
      long cells = frame.bitsFrom(words, first);
      long empty = (cells - lowBits) & ~cells & lowBits << (bits - 1);
      if (empty != 0) {
        return first + cellOfBit[Long.numberOfTrailingZeros(empty)];
      }
    }
  }

  /** The cell of the tile that slides this way into the blank; negative if there is none. */
  int source(int blank, int way) {
    return sources[blank * Slide.WAYS + way];
  }
}
