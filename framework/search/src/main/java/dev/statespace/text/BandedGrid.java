package dev.statespace.text;

import static dev.statespace.text.Source.EACH_BYTE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A {@link Grid} with its cells renumbered so that neighbours lie close together in memory: rows
 * are grouped in bands of eight, and each band is numbered column by column.
 *
 * <p>A search's frontier crosses every row of a grid. Row by row, each of its states is on a cache
 * line of its own, both on the board and in the engine's tables; in bands, several share one. On a
 * large board that nearly halves the time of a search whose states are these cells. The border is
 * kept, so a neighbour needs no bounds check.
 */
public final class BandedGrid {
  private static final int HEIGHT = Byte.SIZE;

  private final Grid grid;
  private final int bandSize;

  /** Numbers a grid's cells. */
  public BandedGrid(Grid grid) {
    this.grid = grid;
    bandSize = grid.stride() * HEIGHT;
  }

  /** The same board, row by row. Its cells have other numbers. */
  public Grid grid() {
    return grid;
  }

  /** One more than the greatest cell. */
  public int size() {
    return ((grid.rows() + 1) / HEIGHT + 1) * bandSize;
  }

  /** A new array of each cell's ASCII character. */
  public byte[] symbols() {
    byte[] symbols = new byte[size()];
    byte[] line = new byte[grid.stride()];
    for (int row = -1; row <= grid.rows(); row++) {
      grid.copyRow(row, line);
      spread(line, symbols, cell(row, -1));
    }
    return symbols;
  }

  /**
   * A new array with a bit for each cell that holds an ASCII character: bit {@code cell % 8} of
   * entry {@code cell / 8}. Where that is all that a search needs to know, it is eight times as
   * compact.
   */
  public byte[] cellsHolding(char symbol) {
    byte[] bits = new byte[size() / HEIGHT];
    byte[] line = new byte[grid.stride()];
    for (int row = -1; row <= grid.rows(); row++) {
      grid.copyRow(row, line);
      mark(line, symbol, bits, cell(row, -1));
    }
    return bits;
  }

  /** The cell at a row and a column. */
  public int cell(int row, int column) {
    return (row + 1) / HEIGHT * bandSize + (column + 1) * HEIGHT + (row + 1) % HEIGHT;
  }

  /** The cell of a character that the format named in {@link GridFormat#withOneEach}. */
  public int cellOf(char mark) {
    int plain = grid.cellOf(mark);
    return cell(grid.row(plain), grid.column(plain));
  }

  /** A cell's row. */
  public int row(int cell) {
    return cell / bandSize * HEIGHT + cell % HEIGHT - 1;
  }

  /** A cell's column. */
  public int column(int cell) {
    return cell % bandSize / HEIGHT - 1;
  }

  /** The cell above. */
  public int up(int cell) {
    return cell - 1 - acrossBandsAt(cell);
  }

  /** The cell below. */
  public int down(int cell) {
    return cell + 1 + acrossBandsAt(cell + 1);
  }

  /** The cell to the left. */
  public int left(int cell) {
    return cell - HEIGHT;
  }

  /** The cell to the right. */
  public int right(int cell) {
    return cell + HEIGHT;
  }

  /** What a step over a band's top edge adds. No branch, since it would often guess wrong. */
  private int acrossBandsAt(int cell) {
    return (((cell & (HEIGHT - 1)) - 1) >> 31) & (bandSize - HEIGHT);
  }

  private static void spread(byte[] line, byte[] symbols, int first) {
    for (int i = 0; i < line.length; i++) {
      symbols[first + i * HEIGHT] = line[i];
    }
  }

  /** Takes eight cells at a time, since the JIT does not vectorise the plain loop. */
  private static void mark(byte[] line, char symbol, byte[] bits, int first) {
    ByteBuffer source = ByteBuffer.wrap(line).order(ByteOrder.nativeOrder());
    ByteBuffer target = ByteBuffer.wrap(bits).order(ByteOrder.nativeOrder());
    int to = first / HEIGHT;
    int bit = first % HEIGHT;
    int i = 0;
    for (; i <= line.length - Long.BYTES; i += Long.BYTES) {
      // No character has its top bit set, so the sum sets it exactly where the two differ.
      long differs = (source.getLong(i) ^ symbol * EACH_BYTE) + 0x7F * EACH_BYTE;
      target.putLong(to + i, target.getLong(to + i) | (~differs >>> 7 & EACH_BYTE) << bit);
    }
    for (; i < line.length; i++) {
      bits[to + i] |= (byte) (line[i] == symbol ? 1 << bit : 0);
    }
  }
}
