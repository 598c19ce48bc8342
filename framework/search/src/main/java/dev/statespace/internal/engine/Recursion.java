package dev.statespace.internal.engine;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.support.ClassCopies;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * {@link BoundedDepthFirst}'s fast path for a packed problem with whole costs and no table: each
 * {@link Frame} searches on from inside the problem's call to {@code add}, which is twice as fast
 * as a trip through the stack of branches.
 *
 * <p>When the expansions run out, the frames run out or a goal appears, it stops descending and
 * defers every remaining child to the stack. So the same states are visited in the same order, and
 * the call stack stays shallow.
 */
final class Recursion {
  /** Sums up to here are exact as longs and as doubles. */
  static final double LARGEST_BOUND = 0x1p50;

  static final int FRAMES = 96;

  /** What it defers is reserved for, so that where it pauses does not show in the memory used. */
  private static final int BRANCHES_A_FRAME = 4;

  private static final long LEAST_MEMORY = 1 << 20;

  final Meter meter;
  final MoveCosts costs;
  final Estimator estimator;
  final Rules.Fixed fixed;
  final Level[] levels = new Level[FRAMES];

  private final BoundedDepthFirst<?> walk;
  private final Rules rules;
  private boolean usesCopy;
  private long counted;
  private long bound;
  private int baseDepth;

  /** What is read of a frame from outside, whichever copy of the class it has. */
  abstract static class Level {
    private static final int UNUSED = -1;

    long state;
    long estimate = UNUSED;
    long generated;

    /** The least by which a child was over the bound. */
    long lowestExcess = Long.MAX_VALUE;

    abstract void enter(long here, long cameFrom, long remaining, long left);

    abstract void visitChildren();
  }

  private Recursion(BoundedDepthFirst<?> walk, Rules rules) {
    this.walk = walk;
    this.rules = rules;
    fixed = rules.fixed;
    meter = walk.meter;
    costs = walk.moves.moveCosts();
    estimator = walk.moves.estimator();
    levels[0] = new Frame(this, 0);
  }

  static @Nullable Recursion ifAffordable(BoundedDepthFirst<?> walk, Rules rules, Budget budget) {
    if (budget.available() < LEAST_MEMORY) {
      return null;
    }
    walk.branches.reserve(FRAMES * BRANCHES_A_FRAME);
    walk.makeRoomFor(FRAMES);
    return new Recursion(walk, rules);
  }

  /** Expands the branch that was just popped, and as many of its descendants as allowed. */
  void from(int branch, long previous, long until) {
    Constructor<?> copy = usesCopy ? null : rules.copyAfter(meter.expanded - counted);
    counted = meter.expanded;
    if (copy != null) {
      usesCopy = true;
      levels[0] = (Level) ClassCopies.create(copy, this, 0);
    }
    meter.allowUntil(until);
    Branches branches = walk.branches;
    bound = (long) walk.bound;
    baseDepth = branches.depth(branch);
    long slack = bound - (long) branches.cost(branch);
    levels[0].enter(branches.state(branch), previous, (long) branches.estimate(branch), slack);
    levels[0].visitChildren();
    // No frame was entered after the first child was deferred, so they hold its ancestors.
    for (int depth = 0; depth < FRAMES && levels[depth].estimate != Level.UNUSED; depth++) {
      Level level = levels[depth];
      walk.passed(baseDepth + depth, level.state);
      meter.generated += level.generated;
      if (level.lowestExcess != Long.MAX_VALUE) {
        noteCut(0, (double) level.lowestExcess);
      }
      level.estimate = Level.UNUSED;
      level.generated = 0;
      level.lowestExcess = Long.MAX_VALUE;
    }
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
