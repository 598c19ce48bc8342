package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Status;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import dev.statespace.internal.store.OpenList;
import java.util.Optional;

/**
 * One side of a best-first search: a tree, the open list of its leaves, and the step that expands
 * one. Every best-first strategy is a loop around this, and differs in {@link #key} and in when it
 * stops.
 */
class Front extends Expander {
  final SearchTree tree;
  final Estimator estimator;

  /** A state whose g + h is over this is not queued. */
  long bound = Costs.LARGEST;

  /** Whether the bound has kept out a state that might reach a goal. */
  boolean cutByBound;

  /** Whether a closed state is expanded again when a cheaper path reaches it. */
  boolean reopens = true;

  private final OpenList open;
  private final Candidates candidates;
  private final boolean incremental;
  private long lowestEstimate = Costs.INFINITE;
  private long closest;
  private int parent;
  private long parentState;
  private long cameFrom;
  private long parentCost;
  private long parentEstimate;

  <S extends State> Front(Space<S> space, Heuristic<S> heuristic, boolean backward, Budget budget) {
    super(space, backward, null);
    tree = new SearchTree(space, costs, budget);
    estimator = new Estimator(space, heuristic, costs);
    incremental = !backward && estimator.incremental() != null;
    open = new OpenList(costs, tree.pathCosts, budget);
    candidates = new Candidates(budget);
  }

  /** A side that keeps to the run's bound and reports to its listener. */
  <S extends State> Front(Run<S> run, Space<S> space, Heuristic<S> heuristic, boolean backward) {
    this(space, heuristic, backward, run.budget());
    bound = costs.encodeBound(run.maxCost());
    watcher = run.watcher(space, costs, backward);
  }

  /** Lower keys are expanded first. */
  long key(long state, long cost, long estimate) {
    return costs.add(cost, estimate);
  }

  /** The estimate that gave a key. */
  long estimateBehind(long key, long state, long cost) {
    return estimator.of(state);
  }

  /** Called when a state is reached for the first time, or more cheaply. */
  void onReached(int id, long state, long cost) {}

  final void seed() {
    for (long root : space.roots(backward)) {
      generated++;
      int id = tree.relax(root, 0, SearchTree.NO_PARENT, false);
      if (id >= 0) {
        onReached(id, root, 0);
        long estimate = estimator.of(root);
        if (queue(id, root, 0, estimate) && watcher != null) {
          watcher.rooted(root, 0, estimate, costs.decode(key(root, 0, estimate)));
        }
      }
    }
  }

  /** Whether any state is open. It drops the entries that a cheaper path has made stale. */
  final boolean hasOpen() {
    while (open.size() > 0 && tree.isClosed(open.peek())) {
      open.pop();
    }
    return open.size() > 0;
  }

  final int openSize() {
    return open.size();
  }

  /** The lowest key, after {@link #hasOpen}. */
  final long lowestKey() {
    return open.lowestKey();
  }

  /** The open state with the lowest key, after {@link #hasOpen}. */
  final int best() {
    return open.peek();
  }

  /** Takes the best state off the list and closes it, without expanding it. */
  final int closeBest() {
    int id = open.pop();
    tree.close(id);
    return id;
  }

  /** Closes the best state for good, without expanding it. */
  final void discardBest() {
    reportDiscarded(closeBest());
  }

  final void expandBest() {
    long key = open.lowestKey();
    expand(closeBest(), key);
  }

  /** Expands a state that was closed with this key. */
  final void expand(int id, long key) {
    parent = id;
    parentState = tree.state(id);
    parentCost = tree.cost(id);
    cameFrom = tree.stateBefore(id);
    if (incremental) {
      parentEstimate = estimateBehind(key, parentState, parentCost);
    }
    if (watcher != null) {
      watcher.expanded(parentState, parentCost, estimator.of(parentState), costs.decode(key));
    }
    candidates.clear();
    expand(parentState);
    try {
      for (int i = 0; i < candidates.size(); i++) {
        reach(candidates.state(i), candidates.move(i), candidates.cost(i));
      }
    } catch (BadEstimate bad) {
      throw space.explain(parentState, backward, bad);
    }
  }

  /** Only sifts, which keeps it small enough for the JIT to compile into the problem's loop. */
  @Override
  final void accept(long state, int move, long moveCost) {
    generated++;
    long cost = costs.add(parentCost, moveCost);
    candidates.add(state, move, cost, tree.mayImprove(state, cost) & (state == cameFrom ? 0 : 1));
  }

  private void reach(long state, int move, long cost) {
    int id = tree.relax(state, cost, parent, reopens);
    if (id < 0) {
      return;
    }
    onReached(id, state, cost);
    long estimate =
        incremental
            ? estimator.after(parentEstimate, parentState, move, state)
            : estimator.of(state);
    if (queue(id, state, cost, estimate) && watcher != null) {
      watcher.reached(state, parentState, cost, estimate, costs.decode(key(state, cost, estimate)));
    }
  }

  /** Queues the open states again after the key or the bound changed. Gives their lowest g + h. */
  final long requeue(Budget budget) {
    int[] ids = budget.resize(new int[0], open.size());
    int count = 0;
    while (hasOpen()) {
      ids[count++] = open.pop();
    }
    long lowest = Costs.INFINITE;
    while (count > 0) {
      int id = ids[--count];
      long estimate = estimator.of(tree.state(id));
      lowest = Math.min(lowest, costs.add(tree.cost(id), estimate));
      if (!queue(id, tree.state(id), tree.cost(id), estimate)) {
        reportDiscarded(id);
      }
    }
    budget.resize(ids, 0);
    return lowest;
  }

  /** How a search ends when this side runs out of states with no solution. */
  final Status failure() {
    return cutByBound ? Status.OUT_OF_BOUND : Status.EXHAUSTED;
  }

  /** The queued state with the lowest estimate. */
  final <S extends State> Optional<S> closest(Space<S> typed) {
    return lowestEstimate == Costs.INFINITE || estimator.isZero()
        ? Optional.empty()
        : Optional.of(typed.stateOf(closest));
  }

  private void reportDiscarded(int id) {
    if (watcher != null) {
      long state = tree.state(id);
      long cost = tree.cost(id);
      long estimate = estimator.of(state);
      watcher.discarded(state, cost, estimate, costs.decode(key(state, cost, estimate)));
    }
  }

  private boolean queue(int id, long state, long cost, long estimate) {
    if (costs.add(cost, estimate) > bound) {
      cutByBound |= estimate != Costs.INFINITE;
      return false;
    }
    if (estimate < lowestEstimate) {
      lowestEstimate = estimate;
      closest = state;
    }
    open.push(key(state, cost, estimate), id);
    return true;
  }
}
