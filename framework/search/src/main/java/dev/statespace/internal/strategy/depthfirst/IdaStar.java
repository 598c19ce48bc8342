package dev.statespace.internal.strategy.depthfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Descent;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Objective;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/**
 * IDA* (Korf, 1985): depth-first passes, each through the states whose g + h is within a bound. The
 * first bound is the start's estimate, and each later one is the lowest g + h that was cut off.
 *
 * <p>A goal that costs no more than the proven bound ends the search. Any other lowers the pass's
 * bound, and the pass goes on as branch and bound. So the answer stays optimal even when {@link
 * BoundSchedule} raises the bound past the optimum.
 */
public final class IdaStar implements KitStrategy {
  static final Option<Descent.Table> TABLE =
      Option.choice("table", "Whether to keep a transposition table", Descent.Table.class)
          .withDefault(Descent.Table.AUTO);

  @Override
  public String name() {
    return "idastar";
  }

  @Override
  public String summary() {
    return "IDA*: depth-first passes with a rising bound";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TABLE);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Deepening<>(run, run, Descent.Style.DEEPENING, options.get(TABLE));
  }

  /** One pass, as a recursion. It serves the whole depth-first family. */
  enum ToGoals implements Descent.Visitor {
    RECURSION;

    @Override
    public void visit(Descent.Step step) {
      if (step.isGoal()) {
        step.offer();
      } else {
        step.visitChildren();
      }
    }
  }

  /** The loop of passes, over costs or over numbers of moves. */
  static final class Deepening<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Objective<S> objective;
    private final Descent pass;
    private final BoundSchedule schedule = new BoundSchedule();

    Deepening(Run<S> run, Objective<S> objective, Descent.Style style, Descent.Table table) {
      this.run = run;
      this.objective = objective;
      pass = run.newDescent(objective, style, table, ToGoals.RECURSION);
      begin(objective.lowerBound());
    }

    @Override
    public Status advance() {
      while (pass.finish()) {
        if (pass.hasSettled() || !objective.isWanted(0, pass.lowestCut())) {
          return objective.exhausted();
        }
        objective.prove(pass.lowestCut());
        begin(schedule.next(pass.bound(), pass.lowestCut(), pass.expanded()));
      }
      return Status.PAUSED;
    }

    private void begin(double bound) {
      run.count("iterations", 1);
      pass.begin(bound);
    }
  }
}
