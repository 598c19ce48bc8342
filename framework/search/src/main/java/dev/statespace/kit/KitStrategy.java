package dev.statespace.kit;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.SearchContext;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;
import java.util.Set;

/**
 * A strategy written on the kit. It sees states as {@code long} handles, whatever the problem's
 * form, and it can pause.
 */
public interface KitStrategy extends SearchStrategy {
  /**
   * Sets up one search, and expands nothing yet.
   *
   * @param options the values of its {@link #options()}
   */
  <S extends State> Algorithm begin(Run<S> run, Options options);

  /** The factor of a {@link Promise#BOUNDED} strategy that has these options. */
  default double costFactor(Options options) {
    return 1;
  }

  @Override
  default double costFactor() {
    return costFactor(Options.parse(this, ""));
  }

  @Override
  default SearchStrategy configure(Options options) {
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
      public boolean canMaximize() {
        return strategy.canMaximize();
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
    return new WithOptions(this, options);
  }

  @Override
  default <S extends State> SearchResult<S> search(SearchContext<S> context) {
    if (!(context instanceof Host<S> host)) {
      throw new UsageException(name() + " needs the context that Search gives it");
    }
    return host.drive(this);
  }

  /**
   * A context that can run such a strategy, as all of the framework's can.
   *
   * @param <S> the type of the states
   */
  interface Host<S extends State> extends SearchContext<S> {
    /** Runs the strategy to its end. It inherits the best solution and the bound so far. */
    SearchResult<S> drive(KitStrategy strategy);
  }
}
