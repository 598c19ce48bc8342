package dev.statespace.packed;

import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** Turns packed moves into their object view. */
final class MoveList implements Moves {
  private final PackedProblem problem;
  private final List<Successor<Packed>> successors = new ArrayList<>();

  MoveList(PackedProblem problem) {
    this.problem = problem;
  }

  @Override
  public void add(long state, int move, double cost) {
    successors.add(new Successor<>(problem.action(move), new Packed(state), cost));
  }

  List<Successor<Packed>> successors() {
    return successors;
  }
}
