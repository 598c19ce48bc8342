package dev.statespace.packed;

import dev.statespace.Problem;
import dev.statespace.Successor;
import java.util.List;

/** A problem whose state is one {@code long}. Two states are the same when their bits are. */
public interface PackedProblem extends Problem<Packed> {
  /** Where the search begins. For several starts, also override {@link #starts()}. */
  long packedStart();

  /** Whether reaching this state solves the problem. */
  boolean isGoal(long state);

  /** Adds each move that can be made from a state. */
  void successors(long state, Moves moves);

  /** The name of a move. */
  String action(int move);

  /** A picture of a state for a person. */
  default String draw(long state) {
    return "0x" + Long.toHexString(state);
  }

  @Override
  default String draw(Packed state) {
    return draw(state.bits());
  }

  @Override
  default Packed start() {
    return new Packed(packedStart());
  }

  @Override
  default boolean isGoal(Packed state) {
    return isGoal(state.bits());
  }

  @Override
  default List<Successor<Packed>> successors(Packed state) {
    MoveList moves =
        new MoveList() {
          @Override
          String nameOf(int move) {
            return action(move);
          }
        };
    successors(state.bits(), moves);
    return moves.successors();
  }
}
