package dev.statespace.internal.strategy.depthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Descent;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;

/** Depth-first search: one pass to the first goal, which visits each state once. */
public final class DepthFirst implements KitStrategy {
  @Override
  public String name() {
    return "dfs";
  }

  @Override
  public String summary() {
    return "Depth-first search, in the puzzle's order of moves";
  }

  @Override
  public Promise promise() {
    return Promise.ANY_PATH;
  }

  @Override
  public boolean usesHeuristic() {
    return false;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new BranchAndBound.OnePass<>(run, Descent.Style.FIRST_GOAL, Descent.Table.ON);
  }
}
