package dev.statespace.benchmarks.peers;

import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A problem with unit costs, as the peers see it.
 *
 * @param problem the moves
 * @param heuristic a consistent estimate
 * @param goal the one goal
 */
public record PeerRules(PackedProblem problem, PackedHeuristic heuristic, long goal) {
  /** None of the peers breaks ties; a trace more weight on the estimate does it for them. */
  private static final double TIE_BREAK = 1 + 0x1p-20;

  Key start() {
    return new Key(problem.packedStart());
  }

  boolean isGoal(Key state) {
    return state.bits() == goal;
  }

  double estimate(Key state) {
    return heuristic.estimate(state.bits()) * TIE_BREAK;
  }

  <T> List<T> successors(Key state, Function<Key, T> wrap) {
    List<T> successors = new ArrayList<>(8);
    problem.successors(
        state.bits(), (next, move, cost) -> successors.add(wrap.apply(new Key(next))));
    return successors;
  }
}
