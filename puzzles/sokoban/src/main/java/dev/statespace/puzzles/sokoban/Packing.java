package dev.statespace.puzzles.sokoban;

import java.util.stream.IntStream;

/**
 * A position as words: a bit for each cell that can hold a box, and the player's cell in the top of
 * the last word. Leaving out the dead squares lets most small levels fit one word.
 */
final class Packing {
  private static final int PLAYER_BITS = 14;
  private static final int PLAYER_SHIFT = Long.SIZE - PLAYER_BITS;
  private static final long BELOW_PLAYER = (1L << PLAYER_SHIFT) - 1;

  private final int[] cellOfBit;
  private final int[] bitOfCell;
  private final int last;

  Packing(Level level, boolean[] live) {
    boolean[] holdsBox = live.clone();
    for (int box : level.boxes()) {
      holdsBox[box] = true;
    }
    cellOfBit = IntStream.range(0, level.cells()).filter(cell -> holdsBox[cell]).toArray();
    bitOfCell = new int[level.cells()];
    for (int bit = 0; bit < cellOfBit.length; bit++) {
      bitOfCell[cellOfBit[bit]] = bit;
    }
    last = (cellOfBit.length + PLAYER_BITS - 1) / Long.SIZE;
  }

  long[] pack(int player, int[] boxes) {
    long[] state = new long[last + 1];
    for (int box : boxes) {
      toggleBox(state, box);
    }
    setPlayer(state, player);
    return state;
  }

  int player(long[] state) {
    return (int) (state[last] >>> PLAYER_SHIFT);
  }

  void setPlayer(long[] state, int cell) {
    state[last] = (state[last] & BELOW_PLAYER) | ((long) cell << PLAYER_SHIFT);
  }

  void toggleBox(long[] state, int cell) {
    state[bitOfCell[cell] / Long.SIZE] ^= 1L << bitOfCell[cell];
  }

  /** Fills the array with the boxes' cells, in rising order, and returns it. */
  int[] boxes(long[] state, int[] cells) {
    int count = 0;
    for (int word = 0; word <= last; word++) {
      for (long bits = boxBits(state, word); bits != 0; bits &= bits - 1) {
        cells[count++] = cellOfBit[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return cells;
  }

  boolean haveSameBoxes(long[] one, long[] other) {
    for (int word = 0; word <= last; word++) {
      if (boxBits(one, word) != boxBits(other, word)) {
        return false;
      }
    }
    return true;
  }

  private long boxBits(long[] state, int word) {
    return word == last ? state[word] & BELOW_PLAYER : state[word];
  }
}
