package dev.statespace.puzzles.tiles;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * One way to see a position as a position of the tables' board: plain, turned or mirrored. It gives
 * the cell of each tile, packed like a position: the blank's first, then the groups' one by one.
 */
final class View {
  private static final int BYTE_VALUES = 1 << Byte.SIZE;

  private final Frame frame;

  // What a tile in a cell adds to each of the two words.
  private final long[] lowParts;
  private final long[] highParts;

  /** The same for a board of one word, two cells at a time. */
  private final long[] partsOfBytes = new long[Long.BYTES * BYTE_VALUES];

  /**
   * A view that moves each cell to its image.
   *
   * @param order the tiles of the tables' board, one group after another
   */
  View(Frame frame, List<Integer> order, IntUnaryOperator image) {
    this.frame = frame;
    lowParts = new long[frame.placements()];
    highParts = new long[frame.placements()];
    int[] homes = Frame.cellsOf(frame.solved());
    for (int tile = 0; tile < frame.cells(); tile++) {
      int slot = order.indexOf(image.applyAsInt(homes[tile])) + 1;
      for (int cell = 0; cell < frame.cells(); cell++) {
        long[] words = new long[2];
        frame.toggle(words, slot, image.applyAsInt(cell));
        lowParts[Frame.placement(tile, cell)] = words[0];
        highParts[Frame.placement(tile, cell)] = words[1];
      }
    }
    for (int cell = 0; frame.fitsOneWord() && cell < frame.cells(); cell++) {
      for (int pair = 0; pair < BYTE_VALUES; pair++) {
        int tile = frame.tileAt(pair, 0, cell % 2);
        partsOfBytes[cell / 2 * BYTE_VALUES + pair] |= lowParts[Frame.placement(tile, cell)];
      }
    }
  }

  long lowWord(long low, long high) {
    if (!frame.fitsOneWord()) {
      return join(lowParts, low, high);
    }
    long word = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      word |= partsOfBytes[i * BYTE_VALUES + ((int) (low >>> (Byte.SIZE * i)) & 0xFF)];
    }
    return word;
  }

  long highWord(long low, long high) {
    return frame.fitsOneWord() ? 0 : join(highParts, low, high);
  }

  private long join(long[] parts, long low, long high) {
    long word = 0;
    for (int cell = 0; cell < frame.cells(); cell++) {
      word |= parts[Frame.placement(frame.tileAt(low, high, cell), cell)];
    }
    return word;
  }
}
