package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/**
 * Weighted A* (Pohl, 1970): best-first on g + w × h, to the first goal. It costs at most w times
 * the optimum.
 */
public final class WeightedAStar implements KitStrategy {
  private static final Option<Double> WEIGHT =
      Option.decimal("weight", "The factor on the estimate", 1).withDefault(2.0);

  @Override
  public String name() {
    return "wastar";
  }

  @Override
  public String summary() {
    return "Weighted A*: within the weight times the optimum";
  }

  @Override
  public Promise promise() {
    return Promise.BOUNDED;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(WEIGHT, AStar.TIES);
  }

  @Override
  public double costFactor(Options options) {
    return options.get(WEIGHT);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    double weight = options.get(WEIGHT);
    // Without reopening, it keeps its factor only under a consistent heuristic.
    boolean reopens = weight == 1 || isBounded(run) || !run.heuristic(false).isConsistent();
    return new Weighted(run, weight, reopens, options.get(AStar.TIES)).seed();
  }

  /** Under a bound, a dear path to a state must not hide a cheap one. */
  static boolean isBounded(Run<?> run) {
    return run.ceiling() < Double.POSITIVE_INFINITY;
  }

  /** A frontier whose priorities overstate f, so that they prove only a share of it. */
  static class Weighted extends AStar.Frontier {
    double weight;

    Weighted(Run<?> run, double weight, boolean reopens, OpenList.Ties ties) {
      super(run, run.forward(), reopens, ties);
      this.weight = weight;
      run.prove(moves.lowestEstimate());
    }

    @Override
    public Status advance() {
      if (weight == 1) {
        return super.advance();
      }
      while (!open.isEmpty()) {
        run.prove(Math.min(open.lowestPriority(), Double.MAX_VALUE) / weight);
        int node = open.peek();
        if (run.isGoal(tree.state(node))) {
          if (run.offer(tree.pathTo(node), tree.cost(node))) {
            solved = true;
            return Status.SATISFIED;
          }
          open.pop();
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        } else {
          expand(open.pop());
        }
      }
      return Status.EXHAUSTED;
    }

    @Override
    public void reached(int node, double g, double h) {
      if (run.isWanted(g, h)) {
        open.push(node, weight == Double.POSITIVE_INFINITY ? h : g + weight * h);
      }
    }
  }
}
