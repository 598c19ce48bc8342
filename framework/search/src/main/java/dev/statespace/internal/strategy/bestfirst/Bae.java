package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;
import java.util.Set;

/**
 * BAE*, bidirectional heuristic search (Sadhukhan, 2012; Alcázar, Riddle and Barley, 2020).
 *
 * <p>Each side orders a state by g + h plus the amount by which the opposite heuristic falls short
 * of its g. With consistent heuristics, no path still to be found costs less than the mean of the
 * two sides' lowest priorities. The search ends when the best meeting reaches that, since the first
 * meeting need not be the best.
 */
public final class Bae implements KitStrategy {
  @Override
  public String name() {
    return "bae";
  }

  @Override
  public String summary() {
    return "BAE*: heuristic search from both ends";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.PREDECESSORS, Need.CONSISTENT_HEURISTIC);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(AStar.TIES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new BothWays(run, options.get(AStar.TIES));
  }

  private static final class BothWays implements Algorithm {
    private final Run<?> run;
    private final boolean whole;
    private final Side forward;
    private final Side backward;

    BothWays(Run<?> run, OpenList.Ties ties) {
      this.run = run;
      whole = run.has(Trait.UNIT_COSTS) || run.has(Trait.WHOLE_COSTS);
      forward = new Side(run.forward(), run.backward(), ties);
      backward = new Side(run.backward(), run.forward(), ties);
      forward.seed();
      backward.seed();
    }

    @Override
    public Status advance() {
      while (!forward.open.isEmpty() && !backward.open.isEmpty()) {
        double mean = forward.lowestHalf() + backward.lowestHalf();
        double least = whole ? Math.ceil(mean) : mean;
        if (!run.isWanted(least, 0)) {
          break;
        }
        run.prove(least);
        if (run.shouldPause()) {
          return Status.PAUSED;
        }
        Side narrower = forward.open.size() <= backward.open.size() ? forward : backward;
        narrower.expand(narrower.open.pop());
      }
      return Status.EXHAUSTED;
    }

    private final class Side extends AStar.Frontier {
      private final Expander behind;

      Side(Expander ahead, Expander behind, OpenList.Ties ties) {
        super(BothWays.this.run, ahead, true, ties);
        this.behind = behind;
      }

      long[] pathTo(long state) {
        return tree.pathTo(tree.find(state));
      }

      /** A priority can overflow where the cost of a path does not. */
      double lowestHalf() {
        return Math.min(open.lowestPriority(), Double.MAX_VALUE) / 2;
      }

      @Override
      public void reached(int node, double g, double h) {
        long state = tree.state(node);
        SearchTree opposite = (this == forward ? backward : forward).tree;
        int met = opposite.find(state);
        if (met != SearchTree.NONE && run.isWanted(g + opposite.cost(met), 0)) {
          long[] path = SearchTree.join(forward.pathTo(state), backward.pathTo(state));
          run.offer(path, g + opposite.cost(met));
        }
        if (run.isWanted(g, h)) {
          double shortfall = g - behind.estimate(state);
          open.push(node, shortfall > 0 ? g + h + shortfall : g + h);
        }
      }
    }
  }
}
