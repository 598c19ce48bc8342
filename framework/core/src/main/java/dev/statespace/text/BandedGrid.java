package dev.statespace.text;

/**
 * A {@link Grid} with its cells renumbered so that neighbours lie close together in memory: rows
 * are grouped in bands, and each band is stored column by column.
 *
 * <p>A search's frontier crosses every row of a grid. Row by row, each of its states is on a cache
 * line of its own, both here and in the engine's tables; in bands, eight share one. On a large
 * board that halves the time of a search whose states are these cells. The border is kept, so a
 * neighbour needs no bounds check.
 */
public final class BandedGrid {
  private static final int BAND_BITS = 3;

  /**
   * A lower grid's frontier fits in the cache anyway, and padding its last band would cost more.
   */
  private static final int FEWEST_ROWS = 64;

  private final Grid grid;
  private final byte[] cells;
  private final int bandBits;
  private final int lastInBand;
  private final int bandSize;

  /** What a step across the edge of a band adds to a step within one. */
  private final int acrossBands;

  /** Copies a grid. */
  public BandedGrid(Grid grid) {
    this.grid = grid;
    bandBits = grid.rows() < FEWEST_ROWS ? 0 : BAND_BITS;
    lastInBand = (1 << bandBits) - 1;
    bandSize = grid.stride() << bandBits;
    acrossBands = bandSize - (1 << bandBits);
    int rows = grid.rows() + 2;
    cells = bandBits == 0 ? grid.cells() : new byte[((rows + lastInBand) >> bandBits) * bandSize];
    for (int row = 0; bandBits > 0 && row < rows; row++) {
      copyRow(grid.cells(), row * grid.stride(), grid.stride(), cells, cell(row - 1, -1));
    }
  }

  private static void copyRow(byte[] source, int from, int length, byte[] target, int to) {
    for (int i = 0; i < length; i++) {
      target[to + (i << BAND_BITS)] = source[from + i];
    }
  }

  /** The same board, row by row. Its cells have other numbers. */
  public Grid grid() {
    return grid;
  }

  /** The array itself, one ASCII character a cell, for a hot loop. It is not a copy. */
  public byte[] cells() {
    return cells;
  }

  /** The cell at a row and a column. */
  public int cell(int row, int column) {
    return ((row + 1) >> bandBits) * bandSize
        + ((column + 1) << bandBits)
        + ((row + 1) & lastInBand);
  }

  /** The cell of a character that the format named in {@link GridFormat#withOneEach}. */
  public int cellOf(char mark) {
    int plain = grid.cellOf(mark);
    return cell(grid.row(plain), grid.column(plain));
  }

  /** A cell's row. */
  public int row(int cell) {
    return ((cell / bandSize) << bandBits) + (cell & lastInBand) - 1;
  }

  /** A cell's column. */
  public int column(int cell) {
    return ((cell % bandSize) >> bandBits) - 1;
  }

  /** The cell above. */
  public int up(int cell) {
    return cell - 1 - ifAtEdge(cell);
  }

  /** The cell below. */
  public int down(int cell) {
    return cell + 1 + ifAtEdge(cell + 1);
  }

  /** The cell to the left. */
  public int left(int cell) {
    return cell - 1 - lastInBand;
  }

  /** The cell to the right. */
  public int right(int cell) {
    return cell + 1 + lastInBand;
  }

  /** Arithmetic, since one step in eight crosses and a branch would guess wrong. */
  private int ifAtEdge(int cell) {
    return (((cell & lastInBand) - 1) >> 31) & acrossBands;
  }
}
