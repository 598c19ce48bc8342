package dev.statespace.internal.questions;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import java.util.function.Function;

/**
 * A best-first algorithm as a strategy that is in no catalog, for a search of one problem.
 *
 * @param usesHeuristic whether it is guided
 * @param setUp begins the algorithm
 * @param <S> the type of that problem's states
 */
public record Unlisted<S extends State>(
    @Override boolean usesHeuristic, Function<SearchRun<S>, Algorithm> setUp)
    implements KitStrategy {
  @Override
  public String name() {
    return usesHeuristic ? "astar" : "dijkstra";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  /** A question that cannot take rewards has said so by now. */
  @Override
  public boolean canMaximize() {
    return true;
  }

  @Override
  @SuppressWarnings("unchecked") // It is run on its own problem alone.
  public <T extends State> Algorithm begin(Run<T> run, Options options) {
    SearchRun<S> search = (SearchRun<S>) run;
    if (usesHeuristic) {
      search.dropInadmissibleHeuristic();
    }
    return setUp.apply(search);
  }

  /** A copy of some settings, with this as their strategy. */
  public Settings<S> in(Settings<S> settings) {
    Settings<S> changed = settings.copy();
    changed.strategy = this;
    return changed;
  }
}
