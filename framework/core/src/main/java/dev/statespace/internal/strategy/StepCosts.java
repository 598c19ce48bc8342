package dev.statespace.internal.strategy;

import dev.statespace.CannotRunException;
import dev.statespace.Trait;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.store.Costs;

/**
 * What a search that counts moves knows of their costs. While all the moves that it has seen cost
 * the same, the fewest moves are also the cheapest, and a bound on cost is a bound on depth.
 */
final class StepCosts {
  private final String strategy;
  private final double maxCost;
  private final boolean declared;
  private volatile double common;
  private volatile boolean mixed;

  StepCosts(Run<?> run, String strategy) {
    this.strategy = strategy;
    maxCost = run.maxCost();
    declared = run.has(Trait.UNIT_COSTS);
    common = declared ? 1 : Double.NaN;
  }

  void note(double cost) {
    if (!mixed && cost != common) {
      noteChange(cost);
    }
  }

  /** Whether moves not yet seen are known to cost the same too. */
  boolean isDeclared() {
    return declared;
  }

  boolean areEqual() {
    return !mixed;
  }

  /** The least that this many moves can cost, going by the moves seen. */
  double leastCostOf(long moves) {
    return mixed || Double.isNaN(common) ? 0 : moves * common;
  }

  /** The most moves that the bound on cost allows. */
  long maxMoves() {
    if (maxCost == Double.POSITIVE_INFINITY) {
      return Integer.MAX_VALUE;
    }
    if (Double.isNaN(common)) {
      return 0;
    }
    double moves = (maxCost + Costs.noise(maxCost)) / common;
    return common == 0 ? Integer.MAX_VALUE : (long) Math.min(Integer.MAX_VALUE, moves);
  }

  private synchronized void noteChange(double cost) {
    if (Double.isNaN(common)) {
      common = cost;
    } else if (cost != common) {
      if (maxCost < Double.POSITIVE_INFINITY) {
        throw new CannotRunException(
            strategy
                + " counts moves, so it cannot keep to a bound on cost where moves differ in cost;"
                + " use astar or dijkstra");
      }
      mixed = true;
    }
  }
}
