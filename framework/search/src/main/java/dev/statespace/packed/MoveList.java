package dev.statespace.packed;

import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** Turns packed moves into their object view. */
abstract class MoveList implements Moves {
  private final List<Successor<Packed>> successors = new ArrayList<>();

  /** Overridden and not passed in, since linking a lambda is a visible share of a short run. */
  abstract String nameOf(int move);

  @Override
  public void add(long state, int move, double cost) {
    successors.add(new Successor<>(nameOf(move), new Packed(state), cost));
  }

  List<Successor<Packed>> successors() {
    return successors;
  }
}
