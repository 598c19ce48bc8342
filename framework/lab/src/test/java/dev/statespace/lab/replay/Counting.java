package dev.statespace.lab.replay;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.List;

/** Counts from zero to a goal, for tests that supply their own pictures. */
class Counting implements Problem<Counting.Count> {
  record Count(int value) implements State {}

  private final int goal;

  Counting(int goal) {
    this.goal = goal;
  }

  @Override
  public Count start() {
    return new Count(0);
  }

  @Override
  public boolean isGoal(Count count) {
    return count.value() == goal;
  }

  @Override
  public List<Successor<Count>> successors(Count count) {
    return List.of(Successor.of("add one", new Count(count.value() + 1)));
  }
}
