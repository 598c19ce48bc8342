package dev.statespace.internal.store;

import java.util.Arrays;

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

  TieBreaker(Nodes nodes) {
    this.nodes = nodes;
  }

  /** A number that is higher for a higher path cost. */
  int depth(int id) {
    return Float.floatToRawIntBits((float) nodes.cost(id));
  }

  /** Sorts one of the {@link Stacks}. */
  void sort(int[] stack) {
    // Sorting scatters neighbours in memory, and can save no more than the work of one priority.
    if (nodes.size() > MANY * SMALL_PART && stack[0] < nodes.size() / SMALL_PART) {
      return;
    }
    if (stack[0] > FEW) {
      count(stack);
      return;
    }
    for (int next = 2; next <= stack[0]; next++) {
      int id = stack[next];
      int place = next;
      for (; place > 1 && nodes.cost(stack[place - 1]) > nodes.cost(id); place--) {
        stack[place] = stack[place - 1];
      }
      stack[place] = id;
    }
  }

  /** A counting sort, which is only rough where costs are far apart and ids are few. */
  private void count(int[] stack) {
    int size = stack[0];
    double lowest = Double.MAX_VALUE;
    double highest = 0;
    for (int i = 1; i <= size; i++) {
      lowest = Math.min(lowest, nodes.cost(stack[i]));
      highest = Math.max(highest, nodes.cost(stack[i]));
    }
    if (lowest >= highest) {
      return;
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
    for (int id : Arrays.copyOfRange(stack, 1, size + 1)) {
      stack[nextPlace[bin(id, lowest, scale, lastBin)]++] = id;
    }
  }

  private int bin(int id, double lowest, double scale, int lastBin) {
    return Math.min(lastBin, (int) ((nodes.cost(id) - lowest) * scale));
  }
}
