package dev.statespace.internal.engine;

import dev.statespace.Reversible;
import dev.statespace.Trait;
import dev.statespace.internal.batch.GoalCensus;
import dev.statespace.internal.batch.SharedResources;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.support.ClassCopies;
import dev.statespace.kit.Descent;
import dev.statespace.packed.PackedProblem;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A packed problem with its heuristic. Once they have been searched for long enough to repay the
 * compiling, they get a {@linkplain ClassCopies copy} of the class {@link Frame}. The searches of a
 * batch that differ only in their starts share that copy.
 */
final class Specialisation {
  private static final long EXPANSIONS_BEFORE_COPY = 1 << 22;

  /** Many searches will repay it, and the sooner it comes the less is compiled twice. */
  private static final long EXPANSIONS_BEFORE_SHARED_COPY = 1 << 12;

  final FrameStack.Fixed fixed;
  private final AtomicLong expansionsLeft;
  private volatile @Nullable Constructor<?> copy;

  private Specialisation(FrameStack.Fixed fixed, long expansionsBeforeCopy) {
    this.fixed = fixed;
    expansionsLeft = new AtomicLong(expansionsBeforeCopy);
  }

  /** The rules of a run whose problem is packed. */
  static Specialisation of(Workshop<?> run, Estimator estimator, Descent.Visitor visitor) {
    FrameStack.Fixed fixed =
        new FrameStack.Fixed((PackedProblem) run.problem(), estimator.incremental(), visitor);
    GoalCensus.Share share = run.goalShare();
    SharedResources batch = share.batch();
    // A heuristic that is made for each problem would leave a key behind for each.
    if (batch == null
        || share.sharers() == 1
        || !run.has(Trait.THREAD_SAFE)
        || (fixed.incremental() != null && !batch.holds(fixed.incremental()))) {
      return new Specialisation(fixed, EXPANSIONS_BEFORE_COPY);
    }
    Object goals = GoalCensus.keyOf((Reversible<?>) run.problem());
    return batch.shared(
        Arrays.asList(Specialisation.class, goals, fixed.incremental(), visitor),
        Specialisation.class,
        () -> new Specialisation(fixed, EXPANSIONS_BEFORE_SHARED_COPY));
  }

  /** Counts some expansions, and gives the constructor of the copy once they have earned it. */
  @Nullable Constructor<?> copyAfter(long expansions) {
    long left = expansionsLeft.addAndGet(-expansions);
    if (left <= 0 && left + expansions > 0) {
      copy = ClassCopies.copy(MethodHandles.lookup(), Frame.class, fixed);
    }
    return copy;
  }
}
