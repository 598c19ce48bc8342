package dev.statespace.internal.engine;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.kit.Descent;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.PackedProblem;
import org.jspecify.annotations.Nullable;

/** What the frames of one recursion share. */
class FrameStack {
  /** Sums up to here are exact as longs and as doubles. */
  static final double LARGEST_BOUND = 0x1p50;

  static final int FRAMES = 96;

  /** A record, because the JIT trusts a record's fields never to change. */
  record Fixed(
      PackedProblem problem, @Nullable IncrementalHeuristic incremental, Descent.Visitor visitor) {}

  /** What is read of a frame from outside, whichever copy of the class it has. */
  abstract static class Level {
    static final int UNUSED = -1;

    long state;
    long estimate = UNUSED;
    long generated;

    /** The least by which a child was over the bound. */
    long lowestExcess = Long.MAX_VALUE;

    abstract void enter(long here, long cameFrom, long remaining, long left);

    abstract void expand(long here);
  }

  final Level[] levels = new Level[FRAMES];
  final WalkStack walk;
  final Meter meter;
  final MoveCosts costs;
  final Estimator estimator;
  final Fixed fixed;
  long bound;
  int baseDepth;

  FrameStack(WalkStack walk, MoveBuffer<?> moves, Fixed fixed) {
    this.walk = walk;
    this.fixed = fixed;
    meter = moves.meter();
    costs = moves.moveCosts();
    estimator = moves.estimator();
  }

  /** The g of a state that has this slack. */
  double costAt(long slack) {
    return (double) (bound - slack);
  }

  /** Leaves a child, whose g is the bound less the slack, to the stack. */
  void defer(int level, long child, long estimate, long slack) {
    meter.allowNoMore();
    walk.branches.push(child, null, costAt(slack), (double) estimate, baseDepth + level + 1);
  }

  /** Notes a state that is over the bound, and whose g is the bound less the slack. */
  void noteCut(double slack, double estimate) {
    walk.noteCut(bound - slack, estimate);
  }
}
