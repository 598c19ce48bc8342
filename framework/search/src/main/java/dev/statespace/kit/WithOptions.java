package dev.statespace.kit;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;
import java.util.Set;

/** A strategy with values for its options. */
record WithOptions(KitStrategy strategy, Options given) implements KitStrategy {
  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options unset) {
    return strategy.begin(run, given);
  }

  @Override
  public SearchStrategy configure(Options options) {
    return strategy.configure(options);
  }

  @Override
  public String name() {
    return strategy.name();
  }

  @Override
  public String label() {
    return given.label();
  }

  @Override
  public String summary() {
    return strategy.summary();
  }

  @Override
  public List<Option<?>> options() {
    return strategy.options();
  }

  @Override
  public Promise promise() {
    return strategy.promise();
  }

  @Override
  public Set<Need> needs() {
    return strategy.needs();
  }

  @Override
  public boolean usesHeuristic() {
    return strategy.usesHeuristic();
  }

  @Override
  public double costFactor(Options unset) {
    return strategy.costFactor(given);
  }

  @Override
  public String toString() {
    return label();
  }
}
