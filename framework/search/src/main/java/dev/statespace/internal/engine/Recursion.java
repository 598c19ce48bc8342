package dev.statespace.internal.engine;

import dev.statespace.internal.support.ClassCopies;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * The depth-first walk's fast path for a packed problem with whole costs and no table: each {@link
 * Frame} searches on from inside the problem's call to {@code add}, which is twice as fast as a
 * trip through the stack of branches.
 *
 * <p>When the expansions run out, the frames run out or a goal appears, it stops descending and
 * defers every remaining child to the stack. So the same states are visited in the same order, and
 * the call stack stays shallow.
 */
final class Recursion extends FrameStack {

  /** What it defers is reserved for, so that where it pauses does not show in the memory used. */
  private static final int BRANCHES_A_FRAME = 4;

  private static final long LEAST_MEMORY = 1 << 20;

  private final Specialisation rules;
  private boolean usesCopy;
  private long counted;

  private Recursion(WalkStack walk, MoveBuffer<?> moves, Specialisation rules) {
    super(walk, moves, rules.fixed);
    this.rules = rules;
    levels[0] = new Frame(this, 0);
  }

  static @Nullable Recursion ifAffordable(
      WalkStack walk, MoveBuffer<?> moves, Specialisation rules) {
    if (walk.budget.available() < LEAST_MEMORY) {
      return null;
    }
    walk.branches.reserve(FRAMES * BRANCHES_A_FRAME);
    walk.makeRoomFor(FRAMES);
    return new Recursion(walk, moves, rules);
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
    levels[0].expand(levels[0].state);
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
}
