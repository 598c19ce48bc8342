package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.store.Costs;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.PackedHeuristic;
import org.jspecify.annotations.Nullable;

/** A heuristic over handles, with its answers checked and in the search's own arithmetic. */
public final class Estimator {
  private final Space<?> space;
  private final Costs costs;
  private final @Nullable PackedHeuristic heuristic;
  private final @Nullable IncrementalHeuristic incremental;

  /** Adapts a heuristic to a space. */
  public <S extends State> Estimator(Space<S> space, Heuristic<S> source, Costs costs) {
    this.space = space;
    this.costs = costs;
    heuristic = isNone(source) ? null : space.onHandles(source);
    incremental =
        costs.isWhole() && heuristic instanceof IncrementalHeuristic stepwise ? stepwise : null;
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

  /** The heuristic, if {@link #after} works from the parent's estimate. */
  public @Nullable IncrementalHeuristic incremental() {
    return incremental;
  }

  /** A state's estimate; {@link Costs#INFINITE} for a dead end. */
  public long of(long state) {
    if (heuristic == null) {
      return 0;
    }
    double estimate;
    try {
      estimate = heuristic.estimate(state);
    } catch (RuntimeException | Error thrown) {
      throw threw(space, state, thrown);
    }
    if (!(estimate >= 0)) {
      throw new BadEstimate(space.stateOf(state), estimate);
    }
    return costs.encodeEstimate(estimate);
  }

  /** The estimate of the state that a forward move leads to. */
  public long after(long parentEstimate, long parent, int move, long state) {
    return incremental == null
        ? of(state)
        : updated(incremental, parentEstimate, parent, move, state);
  }

  /** {@link #after}, for a caller that keeps {@link #incremental()} at hand. */
  public int updated(
      IncrementalHeuristic stepwise, long parentEstimate, long parent, int move, long state) {
    int estimate;
    try {
      estimate = stepwise.update((int) parentEstimate, parent, move, state);
    } catch (RuntimeException | Error thrown) {
      throw threw(space, state, thrown);
    }
    if (estimate < 0) {
      throw new BadEstimate(space.stateOf(state), estimate);
    }
    return estimate;
  }

  private static <S extends State> RuntimeException threw(
      Space<S> space, long state, Throwable thrown) {
    return Faults.inPlugin(space.problem(), "the heuristic", space.stateOf(state), thrown);
  }
}
