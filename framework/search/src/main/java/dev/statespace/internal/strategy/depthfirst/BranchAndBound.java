package dev.statespace.internal.strategy.depthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.strategy.optimise.LatestPathFirst;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Descent;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** Depth-first branch and bound: one pass, in which each solution lowers the bound on g + h. */
public final class BranchAndBound implements KitStrategy {
  @Override
  public String name() {
    return "dfbnb";
  }

  @Override
  public String summary() {
    return "Depth-first branch and bound";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(IdaStar.TABLE);
  }

  @Override
  public boolean canMaximize() {
    return true;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    if (run.has(Trait.REWARDS)) {
      return new LatestPathFirst(run);
    }
    return new OnePass<>(run, Descent.Style.BRANCH_AND_BOUND, options.get(IdaStar.TABLE));
  }

  /** A single pass, through every state that is wanted. */
  static final class OnePass<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Descent.Style style;
    private final Descent pass;

    OnePass(Run<S> run, Descent.Style style, Descent.Table table) {
      this.run = run;
      this.style = style;
      pass = run.newDescent(run, style, table, IdaStar.ToGoals.RECURSION);
      pass.begin(Double.POSITIVE_INFINITY);
    }

    @Override
    public Status advance() {
      if (!pass.finish()) {
        return Status.PAUSED;
      }
      if (style == Descent.Style.FIRST_GOAL && pass.hasSettled()) {
        return Status.SATISFIED;
      }
      // Asking records whether the bound on cost has kept a state out.
      run.isWanted(0, pass.lowestCut());
      return Status.EXHAUSTED;
    }
  }
}
