package dev.statespace.internal.space;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;

/** What holds of any heuristic's estimates. */
public final class Estimates {
  /** The terms to allow for in a sum of unknown length, such as an estimate. */
  public static final long ANY_LENGTH = 1L << 32;

  private Estimates() {}

  /**
   * Whether a heuristic is the stock zero. It asks that one, since a record's equals links slowly.
   */
  public static boolean isNone(Heuristic<?> heuristic) {
    return Heuristic.none().equals(heuristic);
  }

  /** What a heuristic says of a state, unchecked. */
  public static <S extends State> double ask(Problem<S> problem, Heuristic<S> heuristic, S state) {
    try {
      return heuristic.estimate(state);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "the heuristic", state, thrown);
    }
  }
}
