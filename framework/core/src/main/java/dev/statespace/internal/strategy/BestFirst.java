package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import dev.statespace.internal.space.Space;

/**
 * Best-first search on g + w × h: A* when w is 1 (Hart, Nilsson and Raphael, 1968), Dijkstra's
 * algorithm with no heuristic, weighted A* above 1, and greedy search when w is infinite.
 *
 * <p>A state is tested when it is taken from the open list, and reopened when a cheaper path
 * reaches it, so an admissible heuristic need not be consistent. The anytime form goes on after
 * each solution with a lower weight and only the states that could do better, until it has the
 * optimum.
 */
final class BestFirst<S extends State> extends OneFront<S> {
  private static final double WEIGHT_KEPT = 0.7;
  private static final double LEAST_EXTRA_WEIGHT = 0.05;

  private final WeightedFront front;
  private final boolean anytime;

  /** The highest key that has been the lowest, under the present weight. */
  private long provenKey;

  private boolean solved;

  BestFirst(Run<S> run, Heuristic<S> heuristic, double weight, boolean anytime) {
    super(run);
    this.anytime = anytime;
    front = new WeightedFront(run, space, heuristic, weight);
    // Without reopening, weighted A* keeps its factor only under a consistent heuristic.
    boolean mayKeepDearPaths =
        Double.isInfinite(weight) || (weight > 1 && heuristic.isConsistent());
    front.reopens = anytime || run.isBounded() || !mayKeepDearPaths;
    front.seed();
    if (weight > 1) {
      proveFromOpenStates();
    }
  }

  @Override
  public Status advance(int expansions) {
    for (int left = expansions; front.hasOpen(); ) {
      provenKey = Math.max(provenKey, front.lowestKey());
      int best = front.best();
      if (space.isGoal(front.tree.state(best))) {
        offer(best);
        if (!anytime || front.weight == 1) {
          return finish();
        }
        goOnAfter(best);
      } else if (left-- > 0) {
        front.expandBest();
      } else {
        return Status.RUNNING;
      }
    }
    return solved ? Status.OPTIMAL : front.failure();
  }

  private Status finish() {
    if (anytime) {
      run.findings().prove(run.findings().bestCost());
      run.findings().announce();
    }
    return front.weight == 1 ? Status.OPTIMAL : Status.FOUND;
  }

  private void goOnAfter(int goal) {
    solved = true;
    run.findings().prove(lowerBound());
    provenKey = 0;
    front.discardBest();
    // Cheaper paths to its ancestors can leave a goal's path cheaper than its recorded cost.
    double cost = Math.min(front.costs.decode(front.tree.cost(goal)), run.findings().trueCost());
    front.bound = front.costs.justBelow(front.costs.encode(cost));
    double extra = (front.weight - 1) * WEIGHT_KEPT;
    front.weight = extra < LEAST_EXTRA_WEIGHT ? 1 : 1 + extra;
    proveFromOpenStates();
    run.findings().announce();
  }

  private void proveFromOpenStates() {
    double lowest = front.costs.decode(front.requeue(run.budget()));
    run.findings().prove(Math.min(lowest, Math.min(run.findings().bestCost(), run.maxCost())));
  }

  @Override
  Front front() {
    return front;
  }

  @Override
  public double lowerBound() {
    return front.costs.decode(provenKey) / front.weight;
  }

  private static final class WeightedFront extends Front {
    private double weight;

    <S extends State> WeightedFront(
        Run<S> run, Space<S> space, Heuristic<S> heuristic, double weight) {
      super(run, space, heuristic, false);
      this.weight = weight;
    }

    @Override
    long key(long state, long cost, long estimate) {
      if (weight == 1) {
        return costs.add(cost, estimate);
      }
      if (weight == Double.POSITIVE_INFINITY) {
        return estimate;
      }
      double weighted = Math.min(Double.MAX_VALUE, weight * costs.decode(estimate));
      return costs.add(cost, costs.encode(weighted));
    }

    @Override
    long estimateBehind(long key, long state, long cost) {
      return weight == 1 && costs.isExact(key) ? key - cost : estimator.of(state);
    }
  }
}
