package dev.statespace.internal.strategy.optimise;

import dev.statespace.kit.Candidate;
import java.util.List;
import java.util.SplittableRandom;

/** Picks the best few of some paths without sorting them: by f, or with no bound by g. */
final class Quota {
  private double edge = Double.POSITIVE_INFINITY;
  private long tiesLeft = Long.MAX_VALUE;

  Quota(List<Candidate> paths, long places) {
    if (paths.size() > places) {
      double[] ranks = new double[paths.size()];
      for (int i = 0; i < ranks.length; i++) {
        ranks[i] = rank(paths.get(i));
      }
      edge = select(ranks, (int) places);
      tiesLeft = places;
      for (double rank : ranks) {
        tiesLeft -= rank < edge ? 1 : 0;
      }
    }
  }

  /** Ask once for each path. Of those that tie for the last places, the first get them. */
  boolean admits(Candidate path) {
    double rank = rank(path);
    return rank < edge || (rank == edge && tiesLeft-- > 0);
  }

  private static double rank(Candidate path) {
    return path.lowestTotal() == Double.NEGATIVE_INFINITY ? path.cost() : path.lowestTotal();
  }

  /** Hoare's selection: the value that sorting would put at an index. */
  private static double select(double[] values, int index) {
    SplittableRandom random = new SplittableRandom(index);
    int low = 0;
    int high = values.length - 1;
    while (low < high) {
      double pivot = values[random.nextInt(low, high + 1)];
      int left = low;
      int right = high;
      while (left <= right) {
        if (values[left] < pivot) {
          left++;
        } else if (values[right] > pivot) {
          right--;
        } else {
          double held = values[left];
          values[left++] = values[right];
          values[right--] = held;
        }
      }
      high = index < left ? right : high;
      low = index > right ? left : low;
    }
    return values[index];
  }
}
