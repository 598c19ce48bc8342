package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.support.ClassCopies;
import dev.statespace.kit.Descent;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * One state on a recursion's path, which receives that state's moves. Each level has a frame of its
 * own, so nothing is allocated on the way down or restored on the way up.
 */
final class Frame extends FrameStack.Level implements Moves, Descent.Step {
  private static final FrameStack.@Nullable Fixed FIXED =
      ClassCopies.dataOf(MethodHandles.lookup(), FrameStack.Fixed.class);

  private final FrameStack recursion;
  private final Meter meter;
  private final FrameStack.@Nullable Level below;
  private final int level;
  private long previous;

  /** The bound less this state's g. */
  private long slack;

  /** The frames from a level down. */
  Frame(FrameStack recursion, int level) {
    this.recursion = recursion;
    this.level = level;
    meter = recursion.meter;
    below = level + 1 < FrameStack.FRAMES ? new Frame(recursion, level + 1) : null;
    recursion.levels[level] = this;
  }

  @Override
  void enter(long here, long cameFrom, long remaining, long left) {
    state = here;
    previous = cameFrom;
    estimate = remaining;
    slack = left;
  }

  @Override
  public State state() {
    return new Packed(state);
  }

  @Override
  public double cost() {
    return recursion.costAt(slack);
  }

  /** A goal is left to the stack. */
  @Override
  public boolean isGoal() {
    return false;
  }

  @Override
  public void offer() {
    throw new IllegalStateException("only a goal can be offered");
  }

  @Override
  public void visitChildren() {
    expand(state);
  }

  /** The compiled recursion calls this, and a state in a register saves a tenth of its time. */
  @Override
  void expand(long here) {
    meter.expanded++;
    PackedProblem problem = rules().problem();
    try {
      problem.successors(here, this);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, new Packed(here), false, thrown);
    }
  }

  @Override
  public void add(long child, int move) {
    if (child != previous) {
      step(child, move, slack - 1);
    }
  }

  @Override
  public void add(long child, int move, double cost) {
    recursion.costs.check(cost);
    if (child != previous && cost <= FrameStack.LARGEST_BOUND) {
      step(child, move, slack - (long) cost);
    } else if (child != previous) {
      generated++;
      recursion.noteCut(slack - cost, recursion.estimator.of(child, null));
    }
  }

  private void step(long child, int move, long left) {
    generated++;
    IncrementalHeuristic incremental = rules().incremental();
    long remaining;
    if (incremental != null) {
      try {
        remaining = incremental.update((int) estimate, state, move, child);
      } catch (RuntimeException | Error thrown) {
        throw recursion.estimator.threw(child, thrown);
      }
    } else {
      double real = recursion.estimator.of(child, null);
      if (real > FrameStack.LARGEST_BOUND) {
        recursion.noteCut((double) left, real);
        return;
      }
      remaining = (long) real;
    }
    if (remaining > left) {
      if (remaining - left < lowestExcess) {
        lowestExcess = remaining - left;
      }
    } else if (remaining < 0) {
      throw new BadEstimate(new Packed(child), (double) remaining);
    } else if (below == null || !meter.allowsAnother() || isGoal(child)) {
      recursion.defer(level, child, remaining, left);
    } else {
      ((Frame) below).enter(child, state, remaining, left);
      rules().visitor().visit((Frame) below);
    }
  }

  private boolean isGoal(long child) {
    PackedProblem problem = rules().problem();
    try {
      return problem.isGoal(child);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", new Packed(child), thrown);
    }
  }

  private FrameStack.Fixed rules() {
    return FIXED != null ? FIXED : recursion.fixed;
  }
}
