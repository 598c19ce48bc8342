package dev.statespace;

import java.util.Optional;

/**
 * An estimate of the cost from a state to the nearest goal. It must never be more than the true
 * cost: every claim of optimality rests on that.
 *
 * @param <S> the type of the states
 */
@FunctionalInterface
public interface Heuristic<S extends State> {
  /** Zero or more; {@link Double#POSITIVE_INFINITY} marks a state that reaches no goal. */
  double estimate(S state);

  /** Whether no move lowers the estimate by more than the move costs. */
  default boolean isConsistent() {
    return false;
  }

  /**
   * Where it is known to overestimate, in words. A search that it guides then proves nothing, and
   * {@code auto} and the questions, which must prove their answers, do without it.
   */
  default Optional<String> whyInadmissible() {
    return Optional.empty();
  }

  /** The estimate that is always zero. */
  static <S extends State> Heuristic<S> none() {
    return NoHeuristic.instance();
  }

  /** The same estimate, declared consistent. */
  static <S extends State> Heuristic<S> consistent(Heuristic<S> heuristic) {
    return new Heuristic<>() {
      @Override
      public double estimate(S state) {
        return heuristic.estimate(state);
      }

      @Override
      public boolean isConsistent() {
        return true;
      }
    };
  }
}
