package dev.statespace.puzzles.tiles;

import java.util.Arrays;

/**
 * Numbers the states of a group of tiles and the blank: by their {@linkplain Layouts layout}, then
 * by the rank of the tiles' order in it. A cell is given as a set of one bit.
 */
final class GroupStates {
  final Layouts layouts;
  final int size;

  /** How many orders the tiles have. */
  final int orders;

  /** By pass, then rank. */
  private final char[] ranksAfter;

  GroupStates(Tray frame, int size) {
    this.size = size;
    layouts = new Layouts(frame, size);
    int factorial = 1;
    for (int factor = 2; factor <= size; factor++) {
      factorial *= factor;
    }
    orders = factorial;
    ranksAfter = allRanksAfter(size, orders);
  }

  /** One more than the greatest number. */
  int count() {
    return layouts.count() * orders;
  }

  /** The state with the tiles in these cells. */
  int stateOf(int[] cells, int blank) {
    return layouts.numberOf(occupied(cells), blank) * orders + rank(cells);
  }

  static int occupied(int[] cells) {
    int occupied = 0;
    for (int cell : cells) {
      occupied |= cell;
    }
    return occupied;
  }

  /** A tile's digit in a rank says how many of the tiles before it lie in lower cells. */
  static int rank(int[] cells) {
    int occupied = 0;
    int rank = 0;
    for (int tile = 0; tile < cells.length; tile++) {
      rank = rank * (tile + 1) + Integer.bitCount(occupied & (cells[tile] - 1));
      occupied |= cells[tile];
    }
    return rank;
  }

  /**
   * What a move does to the order, as a number below 64: which of the occupied cells the tile is in
   * before, and which after.
   */
  int pass(int occupied, int from, int to) {
    return size * Integer.bitCount(occupied & (from - 1))
        + Integer.bitCount((occupied ^ from) & (to - 1));
  }

  int rankAfter(int rank, int pass) {
    return ranksAfter[pass * orders + rank];
  }

  /** A tile that passes several others changes places with one after another. */
  private static char[] allRanksAfter(int size, int orders) {
    char[] ranks = new char[size * size * orders];
    for (int from = 0; from < size; from++) {
      for (int rank = 0; rank < orders; rank++) {
        ranks[(from * size + from) * orders + rank] = (char) rank;
      }
    }
    for (int rank = 0; rank < orders; rank++) {
      int[] places = placesOf(rank, size);
      for (int lower = 0; lower + 1 < size; lower++) {
        int[] cells = new int[size];
        for (int tile = 0; tile < size; tile++) {
          int cell = 1 << places[tile];
          cells[tile] = (cell & 3 << lower) == 0 ? cell : cell ^ 3 << lower;
        }
        ranks[(lower * size + lower + 1) * orders + rank] = (char) rank(cells);
      }
    }
    for (int from = 0; from < size; from++) {
      for (int to = from + 1; to < size; to++) {
        for (int rank = 0; rank < orders; rank++) {
          int nearly = ranks[(from * size + to - 1) * orders + rank];
          char passed = ranks[((to - 1) * size + to) * orders + nearly];
          ranks[(from * size + to) * orders + rank] = passed;
          ranks[(to * size + from) * orders + passed] = (char) rank;
        }
      }
    }
    return ranks;
  }

  /** For each tile, how many of the others lie in lower cells. */
  private static int[] placesOf(int rank, int tiles) {
    if (tiles == 0) {
      return new int[0];
    }
    int[] places = Arrays.copyOf(placesOf(rank / tiles, tiles - 1), tiles);
    places[tiles - 1] = rank % tiles;
    for (int tile = 0; tile < tiles - 1; tile++) {
      places[tile] += places[tile] >= rank % tiles ? 1 : 0;
    }
    return places;
  }
}
