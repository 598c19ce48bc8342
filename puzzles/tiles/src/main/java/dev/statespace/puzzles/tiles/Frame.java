package dev.statespace.puzzles.tiles;

import java.util.Arrays;

/**
 * A board without its tiles: the shape and the goal. Cells count from 0, row by row, and a position
 * is the tile in each cell, with 0 for the blank.
 *
 * <p>A position is packed into a 128-bit number, {@code low} and {@code high}, with cell 0 lowest.
 * Up to 16 cells take four bits each and so need {@code low} alone; more take five.
 */
record Frame(int rows, int columns, Goal goal) {
  static final int MIN_SIDE = 2;
  static final int MAX_CELLS = 25;
  static final int MAX_SIDE = MAX_CELLS / MIN_SIDE;

  /** The bits that hold any tile or cell. */
  static final int NUMBER_BITS = 5;

  static boolean allows(int rows, int columns) {
    return rows >= MIN_SIDE && columns >= MIN_SIDE && (long) rows * columns <= MAX_CELLS;
  }

  /** The index of a tile in a cell, in a table of {@link #placements()} entries. */
  static int placement(int tile, int cell) {
    return cell << NUMBER_BITS | tile;
  }

  int placements() {
    return placement(0, cells());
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

  /** The cells beside one: up, left, right, down, which is the order of Korf's node counts. */
  int[] neighbours(int cell) {
    int[] found = new int[4];
    int count = 0;
    for (int other : new int[] {cell - columns, cell - 1, cell + 1, cell + columns}) {
      if (other >= 0 && other < cells() && distance(cell, other) == 1) {
        found[count++] = other;
      }
    }
    return Arrays.copyOf(found, count);
  }

  int[] solved() {
    int[] tiles = new int[cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = goal == Goal.BLANK_FIRST ? cell : (cell + 1) % tiles.length;
    }
    return tiles;
  }

  int manhattanDistance(int[] tiles) {
    int[] homes = cellsOf(solved());
    int sum = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      sum += tiles[cell] == 0 ? 0 : distance(cell, homes[tiles[cell]]);
    }
    return sum;
  }

  Frame withOtherGoal() {
    return new Frame(rows, columns, goal.other());
  }

  boolean isSolvable(int[] tiles) {
    int[] cellOf = cellsOf(tiles);
    int inversions = 0;
    for (int tile = 1; tile < tiles.length; tile++) {
      for (int greater = tile + 1; greater < tiles.length; greater++) {
        inversions += cellOf[greater] < cellOf[tile] ? 1 : 0;
      }
    }
    return inversions % 2 == solvableParity(cellOf[0]);
  }

  /**
   * The parity of the pairs out of order in a solvable position. The goal has none, and each row
   * that the blank moves takes a tile past {@code columns - 1} others.
   */
  int solvableParity(int blank) {
    int goalRow = goal == Goal.BLANK_FIRST ? 0 : rows - 1;
    return Math.abs(row(blank) - goalRow) * (columns - 1) % 2;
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

  int bitsPerCell() {
    return fitsOneWord() ? 4 : NUMBER_BITS;
  }

  int tileAt(long low, long high, int cell) {
    int bits = bitsPerCell();
    int shift = cell * bits;
    long word = shift < 64 ? low >>> shift | high << 1 << (63 - shift) : high >>> (shift - 64);
    return (int) word & ((1 << bits) - 1);
  }

  /** Puts a tile in an empty cell, or takes it out again. */
  void toggle(long[] words, int cell, long tile) {
    int shift = cell * bitsPerCell();
    if (shift < 64) {
      words[0] ^= tile << shift;
      words[1] ^= tile >>> 1 >>> (63 - shift);
    } else {
      words[1] ^= tile << (shift - 64);
    }
  }

  long[] pack(int[] tiles) {
    long[] words = new long[2];
    for (int cell = 0; cell < tiles.length; cell++) {
      toggle(words, cell, tiles[cell]);
    }
    return words;
  }

  int[] unpack(long low, long high) {
    int[] tiles = new int[cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tileAt(low, high, cell);
    }
    return tiles;
  }
}
