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
  @SuppressWarnings("unchecked") // It never looks at a state.
  static <S extends State> Heuristic<S> none() {
    // There is one instance, so that the engine can recognise and skip it.
    enum Zero implements Heuristic<State> {
      INSTANCE;

      @Override
      public double estimate(State state) {
        return 0;
      }

      @Override
      public boolean isConsistent() {
        return true;
      }
    }
    return (Heuristic<S>) Zero.INSTANCE;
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
