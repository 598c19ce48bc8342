package dev.statespace.packed;

import dev.statespace.Reversible;
import dev.statespace.Successor;
import java.util.List;

/** A packed problem that can also be searched backward from its {@link #goals()}. */
public interface PackedReversible extends PackedProblem, Reversible<Packed> {
  /**
   * Adds each move into a state: the state that it comes from, with the number and the cost that it
   * has as a forward move.
   */
  void predecessors(long state, Moves moves);

  @Override
  default List<Successor<Packed>> predecessors(Packed state) {
    MoveList moves =
        new MoveList() {
          @Override
          String nameOf(int move) {
            return action(move);
          }
        };
    predecessors(state.bits(), moves);
    return moves.successors();
  }
}
