package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.store.Costs;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Walker}'s fast path for a packed problem with whole costs and no table: it searches on
 * from inside the problem's call to {@code add}, which is twice as fast as a trip through the stack
 * of branches.
 *
 * <p>When the expansions run out, the frames run out or a goal appears, it stops descending and
 * defers every remaining child to the walker. So the same states are visited in the same order, and
 * the call stack stays shallow.
 */
final class Dive {
  private static final int FRAMES = 96;
  private static final int UNUSED = -1;

  private final Walker<?> walker;
  private final Branches branches;
  private final PackedProblem problem;
  private final Estimator estimator;
  private final @Nullable IncrementalHeuristic incremental;
  private final Frame[] frames = new Frame[FRAMES];
  private long bound;

  /** The least by which a child was over the bound. */
  private long lowestExcess;

  private long generated;
  private int fuel;
  private int unspentFuel;
  private int baseDepth;

  Dive(Walker<?> walker, Branches branches, PackedProblem problem, Estimator estimator) {
    this.walker = walker;
    this.branches = branches;
    this.problem = problem;
    this.estimator = estimator;
    incremental = estimator.incremental();
    for (int level = FRAMES - 1; level >= 0; level--) {
      frames[level] = new Frame(level, level + 1 < FRAMES ? frames[level + 1] : null);
    }
  }

  /** Expands the branch that was just popped, and as many of its descendants as allowed. */
  void from(int branch, long previous, int expansions) {
    bound = walker.bound;
    lowestExcess = Long.MAX_VALUE;
    generated = 0;
    fuel = expansions - 1;
    unspentFuel = 0;
    baseDepth = branches.depth(branch);
    long slack = bound - branches.cost(branch);
    frames[0].enter(branches.state(branch), previous, branches.estimate(branch), slack);
    walker.expanded += expansions - fuel - unspentFuel;
    walker.generated += generated;
    if (lowestExcess != Long.MAX_VALUE) {
      walker.noteCut(Costs.WHOLE.encode((double) (bound + lowestExcess)));
    }
    // No frame was entered after the first child was deferred, so they hold its ancestors.
    for (int level = 0; level < FRAMES && frames[level].estimate != UNUSED; level++) {
      walker.passed(baseDepth + level, frames[level].state);
      frames[level].estimate = UNUSED;
    }
  }

  /** Kept this small because the JIT copies it into every call of {@code add}. */
  private void defer(int level, long child, long estimate, long slack) {
    unspentFuel += fuel;
    fuel = 0;
    branches.push(child, bound - slack, estimate, baseDepth + level + 1);
  }

  private boolean isGoal(long state) {
    try {
      return problem.isGoal(state);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", new Packed(state), thrown);
    }
  }

  /** One state on the path. Each has an object of its own, so nothing is restored on the way up. */
  private final class Frame implements Moves {
    private final int level;
    private final @Nullable Frame below;
    private long state;
    private long previous;
    private long estimate = UNUSED;

    /** The bound less this state's g. */
    private long slack;

    Frame(int level, @Nullable Frame below) {
      this.level = level;
      this.below = below;
    }

    void enter(long here, long cameFrom, long remaining, long left) {
      state = here;
      previous = cameFrom;
      estimate = remaining;
      slack = left;
      try {
        problem.successors(here, this);
      } catch (RuntimeException | Error thrown) {
        throw Faults.whileExpanding(problem, new Packed(here), false, thrown);
      }
    }

    @Override
    public void add(long child, int move) {
      step(child, move, 1);
    }

    @Override
    public void add(long child, int move, double cost) {
      step(child, move, walker.encode(cost));
    }

    private void step(long child, int move, long cost) {
      if (child == previous) {
        return;
      }
      generated++;
      long remaining =
          incremental == null
              ? estimator.of(child)
              : estimator.updated(incremental, estimate, state, move, child);
      long left = slack - cost;
      if (remaining > left) {
        if (remaining - left < lowestExcess) {
          noteCut(cost, remaining);
        }
      } else if (below == null || fuel == 0 || isGoal(child)) {
        defer(level, child, remaining, left);
      } else {
        fuel--;
        below.enter(child, state, remaining, left);
      }
    }

    private void noteCut(long cost, long remaining) {
      if (Costs.WHOLE.isExact(remaining | cost)) {
        lowestExcess = remaining + cost - slack;
      } else {
        walker.noteCut(Costs.WHOLE.add(Costs.WHOLE.add(bound - slack, cost), remaining));
      }
    }
  }
}
