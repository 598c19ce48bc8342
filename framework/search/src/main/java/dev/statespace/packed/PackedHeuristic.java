package dev.statespace.packed;

import dev.statespace.Heuristic;

/** A heuristic that reads a {@link PackedProblem}'s state without an object around it. */
@FunctionalInterface
public interface PackedHeuristic extends Heuristic<Packed> {
  /** Zero or more; {@link Double#POSITIVE_INFINITY} marks a state that reaches no goal. */
  double estimate(long state);

  @Override
  default double estimate(Packed state) {
    return estimate(state.bits());
  }

  /** The same estimate, declared consistent. */
  static PackedHeuristic consistent(PackedHeuristic heuristic) {
    return new PackedHeuristic() {
      @Override
      public double estimate(long state) {
        return heuristic.estimate(state);
      }

      @Override
      public boolean isConsistent() {
        return true;
      }
    };
  }
}
