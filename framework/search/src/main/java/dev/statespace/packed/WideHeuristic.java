package dev.statespace.packed;

import dev.statespace.Heuristic;

/** A heuristic that reads a {@link WideProblem}'s state without an object around it. */
@FunctionalInterface
public interface WideHeuristic extends Heuristic<Wide> {
  /** Zero or more; {@link Double#POSITIVE_INFINITY} marks a state that reaches no goal. */
  double estimate(long[] state);

  @Override
  default double estimate(Wide state) {
    return estimate(state.words());
  }
}
