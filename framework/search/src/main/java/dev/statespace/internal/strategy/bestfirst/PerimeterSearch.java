package dev.statespace.internal.strategy.bestfirst;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Perimeter;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import java.util.Set;

/**
 * Perimeter search (Dillenburg and Nelson, 1994): A* toward a {@link Perimeter} around the goals. A
 * state inside it needs no expansion, and a state outside is at least its radius from a goal.
 */
public final class PerimeterSearch implements KitStrategy {
  @Override
  public String name() {
    return "perimeter";
  }

  @Override
  public String summary() {
    return "One backward search, shared by the instances that have one goal";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.PREDECESSORS);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    Perimeter perimeter = run.perimeter();
    return perimeter.takingTurnsWith(new Inward(run, perimeter));
  }

  private static final class Inward extends AStar.Frontier {
    private final Perimeter perimeter;

    Inward(Run<?> run, Perimeter perimeter) {
      super(run, run.forward(), true, OpenList.Ties.DEEPEST);
      this.perimeter = perimeter;
    }

    @Override
    public Status advance() {
      if (tree.size() == 0) {
        seed();
      }
      while (!open.isEmpty() && run.isWanted(open.lowestPriority(), 0)) {
        run.prove(open.lowestPriority());
        if (isSettled(open.peek())) {
          tree.discard(open.pop());
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        } else {
          expand(open.pop());
        }
      }
      return Status.EXHAUSTED;
    }

    /** Whether the perimeter already tells the best that can come of a node. */
    private boolean isSettled(int node) {
      double radius = perimeter.radius();
      return perimeter.meet(tree, node) <= radius
          || !run.isWanted(Math.max(open.lowestPriority(), tree.cost(node) + radius), 0);
    }

    @Override
    public void reached(int node, double g, double h) {
      perimeter.meet(tree, node);
      super.reached(node, g, h);
    }
  }
}
