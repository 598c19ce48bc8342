package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.LongColumn;
import dev.statespace.internal.store.StateIds;

/** The states that a best-first search has reached, each with the cheapest path known to it. */
final class SearchTree {
  static final int NO_PARENT = -1;
  private static final int CLOSED = Integer.MIN_VALUE;

  final LongColumn pathCosts;
  private final Costs costs;
  private final StateIds states;

  /** The parent's id plus one, and the flag {@link #CLOSED}. */
  private final IntColumn links;

  SearchTree(Space<?> space, Costs costs, Budget budget) {
    this.costs = costs;
    states = new StateIds(space, budget);
    pathCosts = costs.newColumn(budget);
    links = new IntColumn(budget);
  }

  /** Records a path to a state, and opens it. Gives its id, or -1 if the path is no better. */
  int relax(long state, long cost, int parent, boolean reopen) {
    int id = states.add(state);
    if (id < 0) {
      pathCosts.add(cost);
      links.add(parent + 1);
      return ~id;
    }
    if (!costs.isBetter(cost, pathCosts.get(id)) || (!reopen && isClosed(id))) {
      return -1;
    }
    pathCosts.set(id, cost);
    links.set(id, parent + 1);
    return id;
  }

  /**
   * 0 if a path of this cost is plainly no better, else 1. It does not branch: that is a toss-up.
   */
  int mayImprove(long state, long cost) {
    int id = states.glance(state);
    long known = pathCosts.get(id & ~(id >> 31));
    return (int) (((cost - known) | id) >>> 63);
  }

  /** A state's id, or a negative number. */
  int find(long state) {
    return states.find(state);
  }

  long state(int id) {
    return states.state(id);
  }

  /** The state before one on its path; for a root, itself. */
  long stateBefore(int id) {
    int parent = parent(id);
    return state(parent == NO_PARENT ? id : parent);
  }

  long cost(int id) {
    return pathCosts.get(id);
  }

  int size() {
    return states.size();
  }

  boolean isClosed(int id) {
    return (links.get(id) & CLOSED) != 0;
  }

  void close(int id) {
    links.set(id, links.get(id) | CLOSED);
  }

  /** The states from a root to this one. */
  long[] pathTo(int id) {
    int length = 0;
    for (int at = id; at != NO_PARENT; at = parent(at)) {
      length++;
    }
    long[] path = new long[length];
    for (int at = id; at != NO_PARENT; at = parent(at)) {
      path[--length] = state(at);
    }
    return path;
  }

  private int parent(int id) {
    return (links.get(id) & ~CLOSED) - 1;
  }
}
