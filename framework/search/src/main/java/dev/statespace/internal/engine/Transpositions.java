package dev.statespace.internal.engine;

import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.StateIds;

/**
 * The cheapest path that a depth-first search has found to each state, in any pass. A dearer path
 * is never worth following, and an equal one only once a pass.
 */
final class Transpositions {
  private final MoveCosts moveCosts;

  /** A node's link is the last pass that followed a path to it. */
  private final Nodes nodes;

  private final StateIds ids;
  private int pass;
  private long lookUps;
  private long refusals;

  Transpositions(MoveBuffer<?> moves, Budget budget) {
    moveCosts = moves.moveCosts();
    nodes = new Nodes(budget);
    ids = new StateIds(moves.space(), nodes, budget);
  }

  void beginPass() {
    pass++;
  }

  /** Whether to follow this path to the state. If so, it is recorded. */
  boolean admit(long state, double cost) {
    lookUps++;
    int id = ids.add(state);
    if (id >= 0) {
      double best = nodes.cost(id);
      if (nodes.link(id) == pass ? !moveCosts.isLess(cost, best) : moveCosts.isLess(best, cost)) {
        refusals++;
        return false;
      }
    }
    nodes.set(id >= 0 ? id : ~id, cost, pass);
    return true;
  }

  /** Whether a cheaper path has reached the state since this one was admitted. */
  boolean isOutdone(long state, double cost) {
    return nodes.cost(ids.find(state)) < cost;
  }

  /** The share of paths that it refused. */
  double refusalRate() {
    return lookUps == 0 ? 0 : (double) refusals / lookUps;
  }

  int size() {
    return nodes.size();
  }
}
