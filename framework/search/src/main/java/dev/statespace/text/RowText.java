package dev.statespace.text;

import java.util.Arrays;

/** A grid's checked rows, where they lie in the input. */
final class RowText {
  private final byte[] text;
  private final int[] starts;
  private final int columns;
  private final byte border;
  private final boolean raisesCase;

  RowText(byte[] text, int[] starts, int columns, char border, boolean raisesCase) {
    this.text = text;
    this.starts = starts;
    this.columns = columns;
    this.border = (byte) border;
    this.raisesCase = raisesCase;
  }

  /** Writes a row between two cells of border. The rows just outside the grid are all border. */
  void copy(int row, byte[] target, int at) {
    if (row < 0 || row == starts.length) {
      Arrays.fill(target, at, at + columns + 2, border);
      return;
    }
    target[at] = border;
    System.arraycopy(text, starts[row], target, at + 1, columns);
    target[at + columns + 1] = border;
    for (int cell = at + 1; raisesCase && cell <= at + columns; cell++) {
      target[cell] = (byte) Character.toUpperCase((char) target[cell]);
    }
  }
}
