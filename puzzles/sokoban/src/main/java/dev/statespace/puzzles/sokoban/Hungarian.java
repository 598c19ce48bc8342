package dev.statespace.puzzles.sokoban;

import java.util.Arrays;

/**
 * The cheapest way to give each row of a square table a column of its own: the Hungarian method, by
 * shortest augmenting paths (Jonker and Volgenant, 1987). It is for one thread.
 */
final class Hungarian {
  private static final int FREE = -1;
  private static final int UNREACHED = Integer.MAX_VALUE;

  private final int size;
  private final int forbidden;
  private final int[] rowOf;
  private final int[] columnOf;
  private final int[] price;
  private final int[] distance;
  private final int[] cameFrom;

  /** The columns, with those whose distance is final at the front. */
  private final int[] order;

  /** A pair that costs {@code forbidden} is never chosen. */
  Hungarian(int size, int forbidden) {
    this.size = size;
    this.forbidden = forbidden;
    rowOf = new int[size];
    columnOf = new int[size];
    price = new int[size];
    distance = new int[size];
    cameFrom = new int[size];
    order = new int[size];
  }

  /** The least total; infinity if some row must go without. */
  double cheapest(char[][] costs) {
    Arrays.fill(rowOf, FREE);
    Arrays.fill(columnOf, FREE);
    Arrays.fill(price, 0);
    for (int row = 0; row < size; row++) {
      takeCheapestIfFree(costs[row], row);
    }
    for (int row = 0; row < size; row++) {
      if (columnOf[row] == FREE && !augment(costs, row)) {
        return Double.POSITIVE_INFINITY;
      }
    }
    int total = 0;
    for (int row = 0; row < size; row++) {
      total += costs[row][columnOf[row]];
    }
    return total;
  }

  /** Most boxes have a nearest goal to themselves, and then need no search. */
  private void takeCheapestIfFree(char[] costs, int row) {
    int best = 0;
    for (int column = 1; column < size; column++) {
      if (costs[column] < costs[best] || (costs[column] == costs[best] && rowOf[best] != FREE)) {
        best = column;
      }
    }
    if (rowOf[best] == FREE && costs[best] != forbidden) {
      rowOf[best] = row;
      columnOf[row] = best;
    }
  }

  /** Dijkstra's search from a row to a free column, over costs less the columns' prices. */
  private boolean augment(char[][] costs, int newRow) {
    for (int column = 0; column < size; column++) {
      order[column] = column;
      distance[column] = UNREACHED;
    }
    int row = newRow;
    int offset = 0;
    for (int settled = 0; ; settled++) {
      int column = settleNearest(costs[row], row, offset, settled);
      if (distance[column] == UNREACHED) {
        return false;
      }
      if (rowOf[column] == FREE) {
        for (int at = 0; at < settled; at++) {
          price[order[at]] += distance[order[at]] - distance[column];
        }
        flipPathTo(column);
        return true;
      }
      row = rowOf[column];
      offset = distance[column] - (costs[row][column] - price[column]);
    }
  }

  private int settleNearest(char[] costs, int row, int offset, int settled) {
    int nearest = settled;
    int least = UNREACHED;
    for (int at = settled; at < size; at++) {
      int column = order[at];
      int through = offset + costs[column] - price[column];
      if (costs[column] != forbidden && through < distance[column]) {
        distance[column] = through;
        cameFrom[column] = row;
      }
      if (distance[column] < least) {
        least = distance[column];
        nearest = at;
      }
    }
    int column = order[nearest];
    order[nearest] = order[settled];
    order[settled] = column;
    return column;
  }

  private void flipPathTo(int freeColumn) {
    for (int column = freeColumn; column != FREE; ) {
      int row = cameFrom[column];
      int released = columnOf[row];
      rowOf[column] = row;
      columnOf[row] = column;
      column = released;
    }
  }
}
