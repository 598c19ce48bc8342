package dev.statespace.internal.engine;

import dev.statespace.internal.store.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where one thread's depth-first walk stands: its path, the branches still to visit, and its bound.
 */
class WalkStack {
  final Budget budget;
  final Branches branches;
  double bound;

  /** The lowest g + h that was over the bound. */
  double lowestCut;

  long[] path = {};
  @Nullable Object[] pathObjects = {};

  /** By depth: how many states the space held before any branch at that depth was visited. */
  int[] marks = {};

  int deepest;

  WalkStack(Budget budget) {
    this.budget = budget;
    branches = new Branches(budget);
  }

  /** Notes a state that is over the bound, unless it is a dead end. */
  void noteCut(double reached, double remaining) {
    if (remaining < Double.POSITIVE_INFINITY && reached + remaining <= lowestCut) {
      lowestCut = Math.min(reached + remaining, Double.MAX_VALUE);
    }
  }

  /** Puts a state that the recursion went through on the path. */
  void passed(int atDepth, long state) {
    makeRoomFor(atDepth + 1);
    path[atDepth] = state;
    deepest = Math.max(deepest, atDepth);
  }

  void makeRoomFor(int newDepth) {
    if (newDepth >= path.length) {
      path = budget.resize(path, 2L * newDepth + 16);
      marks = budget.resize(marks, path.length);
      pathObjects = Arrays.copyOf(pathObjects, path.length);
    }
  }
}
