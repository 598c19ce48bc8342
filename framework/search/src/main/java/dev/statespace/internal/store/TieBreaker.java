package dev.statespace.internal.store;

/**
 * Orders ids of equal key so that the one with the highest path cost comes out first, since that
 * state is likely nearer to a goal.
 */
final class TieBreaker {
  private static final int SPARE_BINS = 32;

  /** Up to this many ids are sorted in place, so that many small ties allocate nothing. */
  private static final int FEW = 12;

  private static final int MANY = 128;
  private static final int SMALL_PART = 16;

  private final Nodes nodes;
  private final Budget budget;

  TieBreaker(Nodes nodes, Budget budget) {
    this.nodes = nodes;
    this.budget = budget;
  }

  /** A number that is higher for a higher path cost. */
  int depth(int id) {
    return Float.floatToRawIntBits((float) nodes.cost(id));
  }

  /**
   * Sorts a stack whose size is at 0 and whose ids are from 1. It may give another in its place.
   */
  int[] sorted(int[] stack) {
    // Sorting scatters neighbours in memory, and can save no more than the work of one priority.
    if (stack[0] > MANY && stack[0] < nodes.size() / SMALL_PART) {
      return stack;
    }
    if (stack[0] > FEW) {
      return counted(stack);
    }
    for (int next = 2; next <= stack[0]; next++) {
      int id = stack[next];
      int place = next;
      for (; place > 1 && nodes.cost(stack[place - 1]) > nodes.cost(id); place--) {
        stack[place] = stack[place - 1];
      }
      stack[place] = id;
    }
    return stack;
  }

  /** A counting sort, which is only rough where costs are far apart and ids are few. */
  private int[] counted(int[] stack) {
    int size = stack[0];
    double lowest = Double.MAX_VALUE;
    double highest = 0;
    for (int i = 1; i <= size; i++) {
      lowest = Math.min(lowest, nodes.cost(stack[i]));
      highest = Math.max(highest, nodes.cost(stack[i]));
    }
    if (lowest >= highest) {
      return stack;
    }
    double range = highest - lowest;
    int lastBin = size + SPARE_BINS;
    double scale = lastBin / range;
    int[] nextPlace = new int[lastBin + 2];
    nextPlace[0] = 1;
    for (int i = 1; i <= size; i++) {
      nextPlace[bin(stack[i], lowest, scale, lastBin) + 1]++;
    }
    for (int bin = 1; bin <= lastBin; bin++) {
      nextPlace[bin] += nextPlace[bin - 1];
    }
    int[] sorted = budget.resize(new int[0], size + 8L);
    sorted[0] = size;
    for (int i = 1; i <= size; i++) {
      sorted[nextPlace[bin(stack[i], lowest, scale, lastBin)]++] = stack[i];
    }
    budget.charge((long) -stack.length * Integer.BYTES);
    return sorted;
  }

  private int bin(int id, double lowest, double scale, int lastBin) {
    return Math.min(lastBin, (int) ((nodes.cost(id) - lowest) * scale));
  }
}
