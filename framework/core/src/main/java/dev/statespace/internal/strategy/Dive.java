package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import org.jspecify.annotations.Nullable;

/**
 * One level of a {@link Walker}'s fast path: it searches on from inside the problem's call to
 * {@code add}, which is twice as fast as a trip through the stack of branches.
 *
 * <p>When the expansions run out, the levels run out or a goal appears, it stops descending and
 * pushes every remaining child as a branch. So the walker visits the same states in the same order,
 * and the call stack stays shallow.
 */
final class Dive implements Moves {
  private static final int LEVELS = 96;
  private static final int UNUSED = -1;

  private final Walker<?> walker;
  private final PackedProblem problem;
  private final Estimator estimator;
  private final @Nullable IncrementalHeuristic incremental;
  private final @Nullable Dive above;
  private final int level;
  private @Nullable Dive below;
  private long state;
  private long previous;
  private long estimate = UNUSED;

  /** The bound less this state's g. */
  private long slack;

  Dive(Walker<?> walker, PackedProblem problem, Estimator estimator, @Nullable Dive above) {
    this.walker = walker;
    this.problem = problem;
    this.estimator = estimator;
    this.above = above;
    incremental = estimator.incremental();
    level = above == null ? 0 : above.level + 1;
  }

  /** Expands a state, and its descendants for as long as the walker has fuel. */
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
    if (child != previous) {
      step(child, move, 1);
    }
  }

  @Override
  public void add(long child, int move, double cost) {
    long encoded = walker.encode(cost);
    if (child != previous) {
      step(child, move, encoded);
    }
  }

  private void step(long child, int move, long cost) {
    Walker<?> shared = walker;
    shared.generated++;
    long remaining =
        incremental == null
            ? estimator.of(child)
            : estimator.updated(incremental, estimate, state, move, child);
    long left = slack - cost;
    if (remaining > left) {
      if (remaining - left < shared.lowestExcess) {
        shared.cut(shared.bound - slack, cost, remaining);
      }
      return;
    }
    Dive next = below;
    if (next == null || shared.fuel <= 0 || isGoal(child)) {
      stopOrDeepen(child, remaining, left);
      return;
    }
    shared.fuel--;
    next.enter(child, state, remaining, left);
  }

  private boolean isGoal(long child) {
    try {
      return problem.isGoal(child);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", new Packed(child), thrown);
    }
  }

  private void stopOrDeepen(long child, long remaining, long left) {
    if (below == null && level < LEVELS) {
      below = new Dive(walker, problem, estimator, this);
    }
    if (walker.endDive(level)) {
      for (Dive frame = this; frame != null; frame = frame.above) {
        walker.recordAncestor(frame.level, frame.state);
      }
    }
    walker.defer(child, walker.bound - left, remaining, level + 1);
  }

  /** How far the last dive went below this level. It clears the record. */
  int takeDeepestLevel() {
    int deepest = level;
    for (Dive frame = below; frame != null && frame.estimate != UNUSED; frame = frame.below) {
      frame.estimate = UNUSED;
      deepest = frame.level;
    }
    return deepest;
  }
}
