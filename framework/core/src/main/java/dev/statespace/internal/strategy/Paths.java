package dev.statespace.internal.strategy;

import java.util.Arrays;

/** Puts a bidirectional search's two halves together. */
final class Paths {
  private Paths() {}

  /** Joins a path from a start with a path from a goal that ends at the same state. */
  static long[] join(long[] fromStart, long[] fromGoal) {
    long[] path = Arrays.copyOf(fromStart, fromStart.length + fromGoal.length - 1);
    for (int i = 0; i < fromGoal.length; i++) {
      path[path.length - 1 - i] = fromGoal[i];
    }
    return path;
  }
}
