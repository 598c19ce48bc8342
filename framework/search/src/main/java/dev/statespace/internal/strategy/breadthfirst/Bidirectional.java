package dev.statespace.internal.strategy.breadthfirst;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import java.util.Set;

/** {@link BreadthFirst} search from the starts and from the goals, until the two meet. */
public final class Bidirectional implements KitStrategy {
  @Override
  public String name() {
    return "bibfs";
  }

  @Override
  public String summary() {
    return "Breadth-first search from both ends";
  }

  @Override
  public Promise promise() {
    return Promise.FEWEST_STEPS;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.PREDECESSORS);
  }

  @Override
  public boolean usesHeuristic() {
    return false;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new BreadthFirst.LayerByLayer<>(run, run.backward().newSeenStates());
  }
}
