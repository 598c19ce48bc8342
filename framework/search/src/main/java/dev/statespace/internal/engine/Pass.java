package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.space.Spaces;
import dev.statespace.kit.Descent;
import dev.statespace.kit.Descent.Style;
import dev.statespace.kit.Objective;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first pass through every state within a bound, by as many threads as can help. It offers
 * the goals that it meets, and begins again if it has to change how it handles repeated states.
 */
final class Pass<S extends State> implements Descent, Supplier<Specialisation> {

  private final Workshop<S> run;
  private final Objective<S> objective;
  private final Style style;
  private final Visitor visitor;
  private final RepeatSampler sampler = new RepeatSampler();
  private boolean adapts;
  private Repeats repeats;
  private @Nullable BoundedDepthFirst<S> walk;
  private @Nullable WorkStealing<S> helpers;
  private @Nullable Specialisation rules;
  private double bound;
  private long expandedBefore;
  private boolean tookGoal;

  /** There is no table if the problem declares few transpositions, unless the user says. */
  Pass(Workshop<S> run, Objective<S> objective, Style style, Table table, Visitor visitor) {
    this.visitor = visitor;
    this.run = run;
    this.objective = objective;
    this.style = style;
    adapts = table == Table.AUTO;
    if (table != Table.ON && run.has(Trait.FEW_TRANSPOSITIONS)) {
      repeats = Repeats.IGNORED;
    } else {
      repeats = table == Table.OFF ? Repeats.ON_PATH : Repeats.TABLE;
    }
    objective.prove(walk().lowestRootEstimate());
  }

  @Override
  public void begin(double passBound) {
    // Sums that are equal but for rounding belong in one pass.
    boolean exact = style == Style.COUNTING_MOVES || run.moveCosts().areDeclaredWhole();
    double widened = exact ? passBound : Incumbent.loosened(passBound);
    double limited = Math.min(widened, objective.ceiling());
    bound = limited >= Double.MAX_VALUE ? Double.POSITIVE_INFINITY : limited;
    expandedBefore = run.meter().expanded;
    sampler.reset();
    Watcher<S> watcher = run.watcher(run.space(), false);
    if (watcher != null && style.deepens()) {
      watcher.restarted(Math.min(passBound, run.incumbent().maxCost()));
    }
    walk().begin(bound);
  }

  @Override
  public boolean finish() {
    try {
      return walkOn(walk());
    } catch (Stop | OutOfMemoryError stop) {
      if (!Stop.isMemory(stop) || !adapts || !walk().couldDoWithoutTable()) {
        throw stop;
      }
      adapts = false;
      beginAgainWith(Repeats.ON_PATH);
      return false;
    } finally {
      if (walk != null) {
        run.stored(walk.stored());
      }
    }
  }

  private boolean walkOn(BoundedDepthFirst<S> own) {
    Meter meter = run.meter();
    while (true) {
      if (helpers != null) {
        helpers.exchange(own, objective, found -> offer(found.path(), found.cost()));
      }
      if (hasSettled()) {
        return true;
      }
      if (meter.isDue()) {
        meter.check();
      }
      if (own.hasBranches()) {
        if (own.walk(Math.min(meter.pauseAt, sampler.nextAt(meter.expanded)))) {
          offer(own.path(), own.cost());
        } else if (repeats == Repeats.IGNORED && sampler.isAlarmed(own, meter.expanded)) {
          beginAgainWith(adapts ? Repeats.TABLE : Repeats.ON_PATH);
          return false;
        } else if (own.hasBranches() && (meter.shouldPause() || meter.isDue())) {
          hire();
          return false;
        }
      } else if (helpers == null || helpers.isPassOver()) {
        return true;
      } else if (!helpers.awaitBranch(own)) {
        return false;
      }
    }
  }

  /** Takes a solution that one of the threads has found. */
  private void offer(List<S> path, double cost) {
    if (objective.offer(path, cost)) {
      tookGoal = true;
      walk().bound = Math.min(walk().bound, objective.ceiling());
    }
  }

  @Override
  public boolean hasSettled() {
    return style == Style.FIRST_GOAL
        ? tookGoal
        : objective.isSolved() && objective.lowerBound() > objective.ceiling();
  }

  @Override
  public double bound() {
    return bound;
  }

  @Override
  public double lowestCut() {
    return walk().lowestCut;
  }

  @Override
  public long expanded() {
    return run.meter().expanded - expandedBefore;
  }

  /** The rules that all its threads recurse on. */
  @Override
  public synchronized Specialisation get() {
    if (rules == null) {
      rules = Specialisation.of(run, walk().moves.estimator(), visitor);
    }
    return rules;
  }

  private BoundedDepthFirst<S> walk() {
    if (walk == null) {
      walk =
          new BoundedDepthFirst<>(run, new MoveBuffer<>(run, false), style, repeats, visitor, this);
    }
    return walk;
  }

  private void beginAgainWith(Repeats other) {
    run.stored(walk().stored());
    walk = null;
    helpers = null;
    run.releaseStorage();
    repeats = other;
    begin(bound);
  }

  /**
   * A table is one thread's: on problems that need one, two threads would only repeat work. So is
   * the knowledge that undeclared costs are equal.
   */
  private void hire() {
    boolean shareable = style != Style.COUNTING_MOVES || run.has(Trait.UNIT_COSTS);
    if (repeats != Repeats.TABLE && shareable && run.shouldHire()) {
      helpers = helpers != null ? helpers : new WorkStealing<>(run);
      Space<S> space = Spaces.of(run.problem(), run.budget());
      MoveBuffer<S> moves = new MoveBuffer<>(space, run.heuristicInUse(false), false, new Meter());
      helpers.hire(new BoundedDepthFirst<>(run, moves, style, repeats, visitor, this));
    }
  }
}
