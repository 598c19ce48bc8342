package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.LongColumn;
import dev.statespace.internal.store.StateIds;

/**
 * The cheapest path that a depth-first search has found to each state, in any pass. A dearer path
 * is never worth following, and an equal one only once a pass.
 */
final class Transpositions {
  private final Costs costs;
  private final StateIds states;
  private final LongColumn bestCosts;
  private final IntColumn passes;
  private int pass;
  private long lookUps;
  private long refusals;

  Transpositions(Space<?> space, Costs costs, Budget budget) {
    this.costs = costs;
    states = new StateIds(space, budget);
    bestCosts = costs.newColumn(budget);
    passes = new IntColumn(budget);
  }

  void beginPass() {
    pass++;
  }

  /** Whether to follow this path to the state. If so, it is recorded. */
  boolean admit(long state, long cost) {
    lookUps++;
    int id = states.add(state);
    if (id < 0) {
      bestCosts.add(cost);
      passes.add(pass);
      return true;
    }
    long best = bestCosts.get(id);
    if (costs.isBetter(best, cost) || (passes.get(id) == pass && !costs.isBetter(cost, best))) {
      refusals++;
      return false;
    }
    bestCosts.set(id, cost);
    passes.set(id, pass);
    return true;
  }

  /** Whether a cheaper path has reached the state since this one was admitted. */
  boolean isOutdone(long state, long cost) {
    return bestCosts.get(states.find(state)) < cost;
  }

  /** The share of paths that it refused. */
  double refusalRate() {
    return lookUps == 0 ? 0 : (double) refusals / lookUps;
  }

  int size() {
    return states.size();
  }
}
