package dev.statespace.puzzles.tiles;

import java.util.Arrays;

/**
 * The ways in which some tiles, not told apart, and the blank can lie on a board. Moving the other
 * tiles is free, so all that counts of the blank is its region: the cells that it can reach without
 * moving one of these. A set of cells is an {@code int}, with a bit a cell.
 */
final class Layouts {
  private final int allCells;
  private final int columns;
  private final int firstColumn;
  private final int lastColumn;

  // A set's rank among those of its size comes from its two halves, to keep these tables small.
  private final int lowCells;
  private final int[] ranksOfLow;
  private final int[] ranksOfHigh;

  /** By the rank of the occupied set: where its layouts with the smaller regions begin. */
  private final int[] firstOfRest;

  private int[] occupiedSets;
  private int[] regions;
  private int count;

  Layouts(Tray frame, int tiles) {
    int cells = frame.cells();
    columns = frame.columns();
    allCells = (1 << cells) - 1;
    firstColumn = allCells / ((1 << columns) - 1);
    lastColumn = firstColumn << (columns - 1);
    lowCells = cells / 2;
    ranksOfLow = new int[1 << lowCells];
    ranksOfHigh = new int[1 << (cells - lowCells)];
    int sets = 0;
    for (int set = (1 << tiles) - 1; set <= allCells; set = nextOfSameSize(set)) {
      int high = set >>> lowCells;
      int low = set & ((1 << lowCells) - 1);
      if ((low & (low + 1)) == 0) {
        ranksOfHigh[high] = sets;
      }
      ranksOfLow[low] = sets++ - ranksOfHigh[high];
    }
    firstOfRest = new int[sets];
    occupiedSets = new int[sets];
    regions = new int[sets];
    count = sets;
    for (int set = (1 << tiles) - 1; set <= allCells; set = nextOfSameSize(set)) {
      addRegionsOf(set);
    }
  }

  int count() {
    return count;
  }

  /**
   * The layout with the blank in a free cell, given as a set. The usual one, with the largest
   * region, is numbered by its set's rank: the processor can then read a table while it checks.
   */
  int numberOf(int occupied, int blank) {
    int rank = rankOf(occupied);
    if ((regions[rank] & blank) != 0) {
      return rank;
    }
    int layout = firstOfRest[rank];
    while ((regions[layout] & blank) == 0) {
      layout++;
    }
    return layout;
  }

  int occupied(int layout) {
    return occupiedSets[layout];
  }

  int region(int layout) {
    return regions[layout];
  }

  /** The cells next to any of these. */
  int beside(int set) {
    int sideways = (set & ~firstColumn) >>> 1 | (set & ~lastColumn) << 1;
    return (sideways | set >>> columns | set << columns) & allCells;
  }

  private int rankOf(int occupied) {
    int low = occupied & ((1 << lowCells) - 1);
    return ranksOfHigh[occupied >>> lowCells] + ranksOfLow[low];
  }

  private void addRegionsOf(int occupied) {
    int rank = rankOf(occupied);
    occupiedSets[rank] = occupied;
    firstOfRest[rank] = count;
    int free = allCells & ~occupied;
    while (free != 0) {
      int region = 0;
      for (int grown = Integer.lowestOneBit(free); grown != region; grown |= beside(grown) & free) {
        region = grown;
      }
      free &= ~region;
      if (Integer.bitCount(region) > Integer.bitCount(regions[rank])) {
        int smaller = regions[rank];
        regions[rank] = region;
        region = smaller;
      }
      if (region != 0) {
        append(occupied, region);
      }
    }
  }

  private void append(int occupied, int region) {
    if (count == regions.length) {
      occupiedSets = Arrays.copyOf(occupiedSets, 2 * count);
      regions = Arrays.copyOf(regions, 2 * count);
    }
    occupiedSets[count] = occupied;
    regions[count++] = region;
  }

  /** Gosper's hack: the next greater number with as many bits set. */
  private static int nextOfSameSize(int set) {
    int carried = set + Integer.lowestOneBit(set);
    return carried | (set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set));
  }
}
