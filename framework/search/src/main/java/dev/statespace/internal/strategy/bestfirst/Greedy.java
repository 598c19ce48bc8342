package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** Greedy best-first search: {@link WeightedAStar} with an infinite weight. */
public final class Greedy implements KitStrategy {
  @Override
  public String name() {
    return "greedy";
  }

  @Override
  public String summary() {
    return "Best-first on the estimate alone";
  }

  @Override
  public Promise promise() {
    return Promise.ANY_PATH;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(AStar.TIES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    boolean reopens = WeightedAStar.isBounded(run);
    return new WeightedAStar.Weighted(
            run, Double.POSITIVE_INFINITY, reopens, options.get(AStar.TIES))
        .seed();
  }
}
