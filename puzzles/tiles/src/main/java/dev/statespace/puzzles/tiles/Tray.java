package dev.statespace.puzzles.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board without its tiles: the shape and the goal. Cells count from 0, row by row, and a position
 * is the tile in each cell, with 0 for the blank.
 *
 * <p>A position is packed into one long number, the lowest word first, with cell 0 lowest. Up to 16
 * cells take four bits each and so one word; more take as many bits as the greatest tile needs.
 */
final class Tray {
  static final int MIN_SIDE = 2;

  /** A line's places are the bits of an {@code int}. */
  static final int MAX_SIDE = Integer.SIZE;

  private static final long LOW_BITS = 0x1111_1111_1111_1111L;
  private static final long HIGH_BITS = 0x8888_8888_8888_8888L;

  private final int rows;
  private final int columns;
  private final int[] goal;
  private final int goalParity;
  private final int bits;

  Tray(int rows, int columns, int[] goal) {
    this.rows = rows;
    this.columns = columns;
    this.goal = goal;
    goalParity = inversions(goal) + row(cellsOf(goal)[0]) * (columns - 1);
    bits = Math.max(4, Integer.SIZE - Integer.numberOfLeadingZeros(cells() - 1));
  }

  static boolean allows(int rows, int columns) {
    return Math.min(rows, columns) >= MIN_SIDE && Math.max(rows, columns) <= MAX_SIDE;
  }

  /** Whether these are the blank and all the tiles of a board of their number. */
  static boolean isComplete(List<Integer> tiles) {
    BitSet seen = new BitSet();
    for (int tile : tiles) {
      if (tile >= 0 && tile < tiles.size()) {
        seen.set(tile);
      }
    }
    return seen.cardinality() == tiles.size();
  }

  int rows() {
    return rows;
  }

  int columns() {
    return columns;
  }

  int cells() {
    return rows * columns;
  }

  int row(int cell) {
    return cell / columns;
  }

  int column(int cell) {
    return cell % columns;
  }

  int distance(int from, int to) {
    return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
  }

  /** Where a tile gets by sliding one of {@link Slide}'s ways; negative if off the board. */
  int next(int cell, int way) {
    return switch (way) {
      case Slide.DOWN -> cell + columns < cells() ? cell + columns : -1;
      case Slide.RIGHT -> column(cell) + 1 < columns ? cell + 1 : -1;
      case Slide.LEFT -> column(cell) > 0 ? cell - 1 : -1;
      default -> cell - columns;
    };
  }

  /** The turns and reflections of the shape, the identity first: for each, every cell's image. */
  List<int[]> symmetries() {
    List<int[]> images = new ArrayList<>();
    for (int flips = 0; flips < (rows == columns ? 8 : 4); flips++) {
      int[] image = new int[cells()];
      for (int cell = 0; cell < image.length; cell++) {
        int row = (flips & 1) == 0 ? row(cell) : rows - 1 - row(cell);
        int column = (flips & 2) == 0 ? column(cell) : columns - 1 - column(cell);
        image[cell] = (flips & 4) == 0 ? row * columns + column : column * columns + row;
      }
      images.add(image);
    }
    return images;
  }

  int[] solved() {
    return goal.clone();
  }

  int manhattanDistance(int[] tiles) {
    int[] homes = cellsOf(goal);
    int sum = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      sum += tiles[cell] == 0 ? 0 : distance(cell, homes[tiles[cell]]);
    }
    return sum;
  }

  boolean isSolvable(int[] tiles) {
    return inversions(tiles) % 2 == solvableParity(cellsOf(tiles)[0]);
  }

  /**
   * The parity of the pairs out of order in a solvable position. Each row that the blank moves
   * takes a tile past {@code columns - 1} others.
   */
  int solvableParity(int blank) {
    return (goalParity + row(blank) * (columns - 1)) % 2;
  }

  private static int inversions(int[] tiles) {
    int count = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      for (int later = cell + 1; later < tiles.length; later++) {
        count += tiles[later] != 0 && tiles[later] < tiles[cell] ? 1 : 0;
      }
    }
    return count;
  }

  /** The cell of each tile. */
  static int[] cellsOf(int[] tiles) {
    int[] cells = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tiles[cell]] = cell;
    }
    return cells;
  }

  boolean fitsOneWord() {
    return cells() <= 16;
  }

  /** The lowest four bits that are all zero: only there does a subtraction first borrow. */
  static int blankOf(long state) {
    return Long.numberOfTrailingZeros((state - LOW_BITS) & ~state & HIGH_BITS) >>> 2;
  }

  static int tileAt(long state, int cell) {
    return (int) (state >>> (4 * cell)) & 15;
  }

  int bitsPerCell() {
    return bits;
  }

  /** The 64 bits of a position that begin with a cell's. */
  long bitsFrom(long[] words, int cell) {
    int shift = cell * bits;
    int word = shift >>> 6;
    long above = word + 1 < words.length ? words[word + 1] << 1 << ~shift : 0;
    return words[word] >>> shift | above;
  }

  int tileAt(long[] words, int cell) {
    return (int) bitsFrom(words, cell) & ((1 << bits) - 1);
  }

  /** Moves a tile from either of two cells to the other, which is empty. */
  void slide(long[] words, int tile, int cell, int other) {
    toggle(words, cell, tile);
    toggle(words, other, tile);
  }

  /** Puts a tile in an empty cell, or takes it out again. */
  private void toggle(long[] words, int cell, long tile) {
    int shift = cell * bits;
    words[shift >>> 6] ^= tile << shift;
    // Nothing spills over unless the cell ends in the next word.
    words[(shift + bits - 1) >>> 6] ^= tile >>> 1 >>> ~shift;
  }

  long[] pack(int[] tiles) {
    long[] words = new long[(cells() * bits + Long.SIZE - 1) / Long.SIZE];
    for (int cell = 0; cell < tiles.length; cell++) {
      toggle(words, cell, tiles[cell]);
    }
    return words;
  }

  int[] unpack(long... words) {
    int[] tiles = new int[cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tileAt(words, cell);
    }
    return tiles;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tray frame
        && columns == frame.columns
        && Arrays.equals(goal, frame.goal);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(goal) + columns;
  }
}
