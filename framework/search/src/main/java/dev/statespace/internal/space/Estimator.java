package dev.statespace.internal.space;

import dev.statespace.Costs;
import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.PackedHeuristic;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A heuristic over handles, with its answers checked. */
public final class Estimator {
  /** The terms to allow for in a sum of unknown length, such as an estimate. */
  public static final long ANY_LENGTH = 1L << 32;

  private final Space<?> space;
  private final boolean wholeCosts;
  private final @Nullable PackedHeuristic heuristic;
  private final @Nullable IncrementalHeuristic incremental;

  /** Adapts a heuristic to a space. Where costs are whole, so are the estimates that it gives. */
  public <S extends State> Estimator(Space<S> space, Heuristic<S> source, boolean wholeCosts) {
    this.space = space;
    this.wholeCosts = wholeCosts;
    heuristic = isNone(source) ? null : space.onHandles(source);
    incremental =
        wholeCosts && heuristic instanceof IncrementalHeuristic stepwise ? stepwise : null;
  }

  /**
   * Whether a heuristic is the stock zero. It asks that one, since a record's equals links slowly.
   */
  public static boolean isNone(Heuristic<?> heuristic) {
    return Heuristic.none().equals(heuristic);
  }

  /** Whether there is no heuristic. */
  public boolean isZero() {
    return heuristic == null;
  }

  /** The heuristic, if {@link #after} can work from the parent's estimate. */
  public @Nullable IncrementalHeuristic incremental() {
    return incremental;
  }

  /** A state's estimate; infinite for a dead end. */
  public double of(long state) {
    if (heuristic == null) {
      return 0;
    }
    double estimate;
    try {
      estimate = heuristic.estimate(state);
    } catch (RuntimeException | Error thrown) {
      throw threw(state, thrown);
    }
    if (!(estimate >= 0)) {
      throw new BadEstimate(space.stateOf(state), estimate);
    }
    return wholeCosts && estimate != (int) estimate ? roundedUp(estimate) : estimate;
  }

  /** The lowest estimate of a start, or backward of a goal. */
  public double lowestAtRoots(boolean backward) {
    double lowest = Double.POSITIVE_INFINITY;
    for (long root : space.roots(backward)) {
      lowest = Math.min(lowest, of(root));
    }
    return lowest;
  }

  /** The estimate of the state that a forward move leads to, by the {@link #incremental} one. */
  public int after(int parentEstimate, long parent, int move, long state) {
    int estimate;
    try {
      estimate = Objects.requireNonNull(incremental).update(parentEstimate, parent, move, state);
    } catch (RuntimeException | Error thrown) {
      throw threw(state, thrown);
    }
    if (estimate < 0) {
      throw new BadEstimate(space.stateOf(state), estimate);
    }
    return estimate;
  }

  private static double roundedUp(double estimate) {
    double noise = Math.min(0.5, Costs.tolerance(estimate, ANY_LENGTH));
    return estimate == Math.rint(estimate) ? estimate : Math.ceil(estimate - noise);
  }

  /** The error for what the heuristic threw at a state. */
  public RuntimeException threw(long state, Throwable thrown) {
    return threw(space, state, thrown);
  }

  private static <S extends State> RuntimeException threw(
      Space<S> space, long state, Throwable thrown) {
    return Faults.inPlugin(space.problem(), "the heuristic", space.stateOf(state), thrown);
  }
}
