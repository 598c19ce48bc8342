package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.BitSet;
import java.util.List;

/**
 * Anytime weighted A* (Hansen and Zhou, 2007). After each solution it goes on with a lower weight
 * and only the states that could do better, until it has the optimum.
 */
public final class Anytime implements KitStrategy {
  private static final Option<Double> WEIGHT =
      Option.decimal("weight", "The first factor on the estimate", 1).withDefault(4.0);

  @Override
  public String name() {
    return "anytime";
  }

  @Override
  public String summary() {
    return "Better and better solutions, each with its proven bound";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(WEIGHT, AStar.TIES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Improving(run, options.get(WEIGHT), options.get(AStar.TIES)).seed();
  }

  private static final class Improving extends WeightedAStar.Weighted {
    private static final double WEIGHT_KEPT = 0.7;
    private static final double LEAST_EXTRA_WEIGHT = 0.05;

    Improving(Run<?> run, double weight, OpenList.Ties ties) {
      super(run, weight, true, ties);
    }

    @Override
    public Status advance() {
      Status status = super.advance();
      while (status == Status.SATISFIED) {
        double extra = (weight - 1) * WEIGHT_KEPT;
        weight = extra < LEAST_EXTRA_WEIGHT ? 1 : 1 + extra;
        run.prove(requeue());
        run.announce();
        status = super.advance();
      }
      if (status == Status.EXHAUSTED && solved) {
        run.prove(Double.POSITIVE_INFINITY);
        run.announce();
      }
      return status;
    }

    /** Queues the open states again under the new weight, and gives their lowest g + h. */
    private double requeue() {
      BitSet waiting = new BitSet();
      while (!open.isEmpty()) {
        waiting.set(open.pop());
      }
      double lowest = Double.POSITIVE_INFINITY;
      for (int node = waiting.nextSetBit(0); node >= 0; node = waiting.nextSetBit(node + 1)) {
        double h = moves.estimate(tree.state(node));
        if (run.isWanted(tree.cost(node), h)) {
          lowest = Math.min(lowest, tree.cost(node) + h);
          reached(node, tree.cost(node), h);
        } else {
          tree.discard(node);
        }
      }
      return lowest;
    }
  }
}
