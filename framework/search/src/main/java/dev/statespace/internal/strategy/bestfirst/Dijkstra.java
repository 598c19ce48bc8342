package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** Uniform-cost search (Dijkstra, 1959): {@link AStar} with an estimate of zero. */
public final class Dijkstra implements KitStrategy {
  @Override
  public String name() {
    return "dijkstra";
  }

  @Override
  public String summary() {
    return "Uniform-cost search";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public boolean usesHeuristic() {
    return false;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(AStar.TIES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new AStar.Frontier(run, run.forward(), true, options.get(AStar.TIES)).seed();
  }
}
