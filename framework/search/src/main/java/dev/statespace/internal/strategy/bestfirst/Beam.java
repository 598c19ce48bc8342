package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Column;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.BitSet;
import java.util.List;

/**
 * Beam search: breadth-first, keeping only the states with the lowest g + h in each layer. Once it
 * has discarded a state, running out of them proves nothing.
 */
public final class Beam implements KitStrategy {
  private static final Option<Integer> WIDTH =
      Option.integer("width", "The states kept in each layer", 1, Integer.MAX_VALUE)
          .withDefault(1000);

  @Override
  public String name() {
    return "beam";
  }

  @Override
  public String summary() {
    return "Keeps only the best states of each layer; may miss every solution";
  }

  @Override
  public Promise promise() {
    return Promise.ANY_PATH;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(WIDTH, AStar.TIES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Narrowed(run, options.get(WIDTH), options.get(AStar.TIES)).seed();
  }

  private static final class Narrowed extends AStar.Frontier {
    private final int width;
    private final Column layer;
    private final BitSet inLayer = new BitSet();
    private int size;
    private int next;
    private boolean discarded;

    Narrowed(Run<?> run, int width, OpenList.Ties ties) {
      super(run, run.forward(), WeightedAStar.isBounded(run), ties);
      this.width = width;
      layer = run.newColumn();
    }

    @Override
    public Status advance() {
      while (!solved) {
        if (next == size && !selectLayer()) {
          return discarded ? Status.GAVE_UP : Status.EXHAUSTED;
        }
        if (run.shouldPause()) {
          return Status.PAUSED;
        }
        int node = (int) layer.get(next++);
        inLayer.clear(node);
        expand(node);
      }
      return Status.SATISFIED;
    }

    private boolean selectLayer() {
      if (size == 0 && !open.isEmpty()) {
        run.prove(open.lowestPriority());
      }
      size = 0;
      next = 0;
      while (!open.isEmpty()) {
        int node = open.pop();
        if (inLayer.get(node)) {
          continue;
        }
        if (size < width) {
          layer.set(size++, node);
          inLayer.set(node);
        } else {
          tree.discard(node);
          discarded = true;
        }
      }
      return size > 0;
    }

    @Override
    public void reached(int node, double g, double h) {
      super.reached(node, g, h);
      solved = solved || (run.isGoal(tree.state(node)) && run.offer(tree.pathTo(node), g));
    }
  }
}
