package dev.statespace.packed;

import dev.statespace.Problem;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/**
 * A problem whose state is a fixed number of {@code long} words. The arrays that it is handed are
 * lent for the call alone.
 */
public interface WideProblem extends Problem<Wide> {
  /** Where the search begins. Every state has as many words as this one. */
  long[] packedStart();

  /** Whether reaching this state solves the problem. */
  boolean isGoal(long[] state);

  /**
   * Adds each move that can be made from a state. The array is a copy for this call to use as it
   * likes, so a move can be made in place, added and undone.
   */
  void successors(long[] state, WideMoves moves);

  /** The name of a move. */
  String action(int move);

  @Override
  default Wide start() {
    return new Wide(packedStart());
  }

  @Override
  default boolean isGoal(Wide state) {
    return isGoal(state.words());
  }

  @Override
  default List<Successor<Wide>> successors(Wide state) {
    List<Successor<Wide>> successors = new ArrayList<>();
    successors(
        state.words(),
        (next, move, cost) -> successors.add(new Successor<>(action(move), new Wide(next), cost)));
    return successors;
  }
}
