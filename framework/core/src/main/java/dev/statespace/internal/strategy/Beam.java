package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import dev.statespace.internal.store.IntColumn;

/**
 * Beam search: breadth-first, keeping only the states with the lowest g + h in each layer. Once it
 * has discarded a state, running out of them proves nothing.
 */
final class Beam<S extends State> extends OneFront<S> {
  private final int width;
  private final Front front;
  private final IntColumn layer;
  private final double startEstimate;
  private int next;
  private int goal = -1;
  private boolean discarded;

  Beam(Run<S> run, int width) {
    super(run);
    this.width = width;
    layer = new IntColumn(run.budget());
    front =
        new Front(run, space, run.heuristic(), false) {
          @Override
          void onReached(int id, long state, long cost) {
            if (goal < 0 && cost <= bound && space.isGoal(state)) {
              goal = id;
            }
          }
        };
    front.reopens = run.isBounded();
    front.seed();
    startEstimate = front.hasOpen() ? front.costs.decode(front.lowestKey()) : 0;
  }

  @Override
  public Status advance(int expansions) {
    for (int left = expansions; goal < 0; left--) {
      if (next == layer.size() && !selectLayer()) {
        return discarded ? Status.GAVE_UP : front.failure();
      }
      if (left == 0) {
        return Status.RUNNING;
      }
      int id = layer.get(next++);
      long state = front.tree.state(id);
      front.expand(id, front.costs.add(front.tree.cost(id), front.estimator.of(state)));
    }
    offer(goal);
    return Status.FOUND;
  }

  private boolean selectLayer() {
    layer.truncate(0);
    next = 0;
    while (front.hasOpen()) {
      if (layer.size() < width) {
        layer.add(front.closeBest());
      } else {
        front.discardBest();
        discarded = true;
      }
    }
    return layer.size() > 0;
  }

  @Override
  Front front() {
    return front;
  }

  @Override
  public double lowerBound() {
    return startEstimate;
  }
}
