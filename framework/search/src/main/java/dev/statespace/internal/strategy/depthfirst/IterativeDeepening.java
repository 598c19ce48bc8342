package dev.statespace.internal.strategy.depthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Descent;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** Iterative deepening: {@link IdaStar}'s passes, with a bound on moves and no heuristic. */
public final class IterativeDeepening implements KitStrategy {
  @Override
  public String name() {
    return "iddfs";
  }

  @Override
  public String summary() {
    return "Iterative deepening";
  }

  @Override
  public Promise promise() {
    return Promise.FEWEST_STEPS;
  }

  @Override
  public boolean usesHeuristic() {
    return false;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(IdaStar.TABLE);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {

    return new IdaStar.Deepening<>(
        run, run.countingMoves(), Descent.Style.COUNTING_MOVES, options.get(IdaStar.TABLE));
  }
}
