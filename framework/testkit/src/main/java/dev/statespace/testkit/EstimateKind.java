package dev.statespace.testkit;

import dev.statespace.Heuristic;
import dev.statespace.State;
import java.util.function.ToIntFunction;

/** The kinds of admissible heuristic that a strategy must cope with. */
enum EstimateKind {
  NONE,
  /** The true cost, with infinity at dead ends. */
  PERFECT,
  /** Half the true cost, which is consistent too. */
  HALF,
  /** The true cost at some vertices and zero at the others. */
  INCONSISTENT;

  <S extends State> Heuristic<S> heuristic(double[] truth, ToIntFunction<S> vertex) {
    return switch (this) {
      case NONE -> Heuristic.none();
      case PERFECT -> Heuristic.consistent(state -> truth[vertex.applyAsInt(state)]);
      case HALF -> Heuristic.consistent(state -> truth[vertex.applyAsInt(state)] / 2);
      case INCONSISTENT ->
          state -> vertex.applyAsInt(state) % 2 == 0 ? 0 : truth[vertex.applyAsInt(state)];
    };
  }
}
