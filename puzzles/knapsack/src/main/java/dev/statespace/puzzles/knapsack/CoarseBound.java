package dev.statespace.puzzles.knapsack;

/**
 * A bound from a table for a coarser knapsack, whose weights are rounded down to a large unit. It
 * knows of room that whole items cannot fill, which a bound that cuts items does not.
 */
final class CoarseBound {
  private static final int UNITS = 1 << 15;
  private static final int SMALLEST_UNIT = 8;
  private static final int FEWEST_ITEMS = 64;
  private static final int MOST_ITEMS = 2048;
  private static final int ROWS = 64;

  private final long unit;
  private final int itemsARow;

  /** By row and room: the most profit of the items from that row's first on. */
  private final double[][] rows;

  /** The table is left empty where it would take longer than the search. */
  CoarseBound(long[] weights, double[] profits, long capacity) {
    unit = capacity / UNITS + 1;
    itemsARow = weights.length / ROWS + 1;
    boolean pays =
        unit >= SMALLEST_UNIT && weights.length >= FEWEST_ITEMS && weights.length <= MOST_ITEMS;
    rows = new double[pays ? ROWS : 0][];
    double[] best = new double[pays ? UNITS : 0];
    for (int item = weights.length - 1; pays && item >= 0; item--) {
      add((int) (weights[item] / unit), profits[item], best);
      if (item % itemsARow == 0) {
        rows[item / itemsARow] = best.clone();
      }
    }
  }

  private static void add(int weight, double profit, double[] best) {
    for (int room = best.length - 1; room >= weight; room--) {
      double taken = best[room - weight] + profit;
      if (taken > best[room]) {
        best[room] = taken;
      }
    }
  }

  /** No choice among the items from the next on earns more, but for the rounding of a sum. */
  double of(int next, long room) {
    return rows.length == 0
        ? Double.POSITIVE_INFINITY
        : rows[next / itemsARow][(int) (room / unit)];
  }
}
