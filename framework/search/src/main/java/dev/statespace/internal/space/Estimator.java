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

  /** A heuristic and the space that it is for. */
  private record Source<S extends State>(Space<S> space, Heuristic<S> heuristic) {
    double estimate(long state, @Nullable Object object) {
      return heuristic.estimate(space.stateOf(state, object));
    }

    RuntimeException threw(long state, @Nullable Object object, Throwable thrown) {
      return Faults.inPlugin(
          space.problem(), "the heuristic", space.stateOf(state, object), thrown);
    }
  }

  private final Source<?> source;
  private final boolean zero;
  private final boolean wholeCosts;
  private final @Nullable PackedHeuristic direct;
  private final @Nullable IncrementalHeuristic incremental;

  /** Adapts a heuristic to a space. Where costs are whole, so are the estimates that it gives. */
  public <S extends State> Estimator(Space<S> space, Heuristic<S> heuristic, boolean wholeCosts) {
    source = new Source<>(space, heuristic);
    this.wholeCosts = wholeCosts;
    zero = Estimates.isNone(heuristic);
    direct = space.onHandles(heuristic);
    incremental = wholeCosts && direct instanceof IncrementalHeuristic stepwise ? stepwise : null;
  }

  /** Whether there is no heuristic. */
  public boolean isZero() {
    return zero;
  }

  /** The heuristic, if {@link #after} can work from the parent's estimate. */
  public @Nullable IncrementalHeuristic incremental() {
    return incremental;
  }

  /** The heuristic, if it is a function of handles alone. */
  public @Nullable PackedHeuristic direct() {
    return direct;
  }

  /** Whether what the heuristic has said is legal, and needs no rounding. */
  public boolean isReady(double estimate) {
    return estimate >= 0 && (!wholeCosts || estimate == (int) estimate);
  }

  /** A state's estimate; infinite for a dead end. */
  public double of(long state, @Nullable Object object) {
    if (zero) {
      return 0;
    }
    double estimate;
    try {
      estimate = direct != null ? direct.estimate(state) : source.estimate(state, object);
    } catch (RuntimeException | Error thrown) {
      throw source.threw(state, object, thrown);
    }
    return checked(estimate, state, object);
  }

  private double checked(double estimate, long state, @Nullable Object object) {
    if (!(estimate >= 0)) {
      throw new BadEstimate(source.space.stateOf(state, object), estimate);
    }
    return wholeCosts && estimate != (int) estimate ? roundedUp(estimate) : estimate;
  }

  /**
   * The same for a {@link Space.Lister}'s child; not a number where the search's thread must ask.
   */
  public double onAnyThread(long state, @Nullable Object object) {
    if (zero || incremental != null || (object == null && source.space instanceof WideSpace)) {
      return Double.NaN;
    }
    return object == null
        ? of(state, null)
        : checked(source.estimate(state, object), state, object);
  }

  /** The lowest estimate of a start, or backward of a goal. */
  public double lowestAtRoots(boolean backward) {
    double lowest = Double.POSITIVE_INFINITY;
    ChildList roots = source.space.roots(backward);
    for (int root = 0; root < roots.size(); root++) {
      lowest = Math.min(lowest, of(roots.state(root), roots.object(root)));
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
      throw new BadEstimate(source.space.stateOf(state, null), estimate);
    }
    return estimate;
  }

  /** The least whole number that is no less, but for rounding. */
  public static double roundedUp(double estimate) {
    double noise = Math.min(0.5, Costs.tolerance(estimate, Estimates.ANY_LENGTH));
    return estimate == Math.rint(estimate) ? estimate : Math.ceil(estimate - noise);
  }

  /** The error for what the heuristic threw at a packed state. */
  public RuntimeException threw(long state, Throwable thrown) {
    return source.threw(state, null, thrown);
  }
}
