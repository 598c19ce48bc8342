package dev.statespace.pattern;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.packed.PackedHeuristic;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;

/**
 * Makes one heuristic of several. The result is consistent if they all are, and a {@link
 * PackedHeuristic} if they all are.
 */
public final class Heuristics {
  private Heuristics() {}

  /** The greatest of the estimates. This is always admissible. */
  public static <S extends State> Heuristic<S> max(List<? extends Heuristic<S>> parts) {
    return combine(parts, (first, second) -> join(first, second, Math::max));
  }

  /**
   * The sum of estimates whose costs are disjoint: what they charge for any one move must together
   * be no more than the move costs, as when each counts only the moves of its own pieces. Otherwise
   * the sum overestimates, which {@code statespace check} looks for.
   */
  public static <S extends State> Heuristic<S> sum(List<? extends Heuristic<S>> parts) {
    return combine(parts, (first, second) -> join(first, second, Double::sum));
  }

  private static <S extends State> Heuristic<S> combine(
      List<? extends Heuristic<S>> parts, BinaryOperator<Heuristic<S>> join) {
    return List.<Heuristic<S>>copyOf(parts).stream().reduce(join).orElse(Heuristic.none());
  }

  @SuppressWarnings("unchecked") // Where both are packed, S is Packed.
  private static <S extends State> Heuristic<S> join(
      Heuristic<S> first, Heuristic<S> second, DoubleBinaryOperator operator) {
    boolean consistent = first.isConsistent() && second.isConsistent();
    if (first instanceof PackedHeuristic one && second instanceof PackedHeuristic other) {
      PackedHeuristic both =
          state -> operator.applyAsDouble(one.estimate(state), other.estimate(state));
      return (Heuristic<S>) (consistent ? PackedHeuristic.consistent(both) : both);
    }
    Heuristic<S> both =
        state -> operator.applyAsDouble(first.estimate(state), second.estimate(state));
    return consistent ? Heuristic.consistent(both) : both;
  }
}
