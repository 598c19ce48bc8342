package dev.statespace.internal.pattern;

import dev.statespace.LimitException;
import dev.statespace.Search;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import java.util.Arrays;
import java.util.List;

/** Builds a table of any abstraction, from the distances of a search backward from the goals. */
final class CheapestFirstBuilder {
  private static final int STATES_BETWEEN_REPORTS = 1024;
  private static final int SEARCH_BYTES_A_STATE = 32;

  /** No path of such moves has an infinite cost, which would read as "reaches no goal". */
  private static final double LARGEST_COST = Double.MAX_VALUE / 0x1p32;

  private record Backward(Abstraction abstraction, List<Packed> starts) implements PackedProblem {
    @Override
    public long packedStart() {
      return starts.get(0).bits();
    }

    @Override
    public boolean isGoal(long state) {
      return false;
    }

    @Override
    public void successors(long state, Moves moves) {
      abstraction.predecessors(
          state,
          (earlier, move, cost) -> {
            abstraction.requireLegal(earlier, cost);
            moves.add(earlier, move, Math.min(cost, LARGEST_COST));
          });
    }

    @Override
    public String action(int move) {
      return "back";
    }

    @Override
    public String draw(long state) {
      return abstraction.draw(state);
    }
  }

  private CheapestFirstBuilder() {}

  static HashedDistances build(Abstraction abstraction, Monitor monitor) {
    HashedDistances table = new HashedDistances();
    List<Packed> goals = Arrays.stream(abstraction.goals()).mapToObj(Packed::new).toList();
    long bytesAState =
        (long) HashedDistances.PEAK_BYTES_A_STATE
            + SEARCH_BYTES_A_STATE
            + abstraction.bytesAState();
    try {
      Search.of(new Backward(abstraction, goals)).distances().stream()
          .forEach(
              next -> {
                monitor.require(table.size() * bytesAState);
                if (table.size() % STATES_BETWEEN_REPORTS == 0) {
                  monitor.reached(next.cost(), table.size());
                }
                table.lower(next.state().bits(), next.cost());
              });
    } catch (LimitException stopped) {
      throw monitor.stop(stopped.limit());
    }
    return table;
  }
}
