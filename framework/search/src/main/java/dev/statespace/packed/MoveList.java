package dev.statespace.packed;

import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Turns packed moves into their object view. */
final class MoveList implements Moves {
  private final IntFunction<String> actions;
  private final List<Successor<Packed>> successors = new ArrayList<>();

  MoveList(IntFunction<String> actions) {
    this.actions = actions;
  }

  @Override
  public void add(long state, int move, double cost) {
    successors.add(new Successor<>(actions.apply(move), new Packed(state), cost));
  }

  List<Successor<Packed>> successors() {
    return successors;
  }
}
