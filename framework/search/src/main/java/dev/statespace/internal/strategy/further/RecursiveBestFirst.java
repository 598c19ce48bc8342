package dev.statespace.internal.strategy.further;

import dev.statespace.Costs;
import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.internal.strategy.further.CallStack.Call;
import dev.statespace.internal.strategy.further.CallStack.Child;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;

/**
 * Recursive best-first search (Korf, 1993): best-first order in memory that is linear in the depth.
 *
 * <p>A call searches below one node for as long as its best child is within a bound, which is the
 * value of the best alternative anywhere above. Then it forgets the children, and the node keeps
 * the lowest of their values as its own stored value, F.
 *
 * <p>The calls are on a stack of its own, so that it can pause and go to any depth. It skips the
 * states on its path, so that cycles end, and detects no other duplicates.
 */
public final class RecursiveBestFirst implements KitStrategy {
  private static final String REEXPANDED = "reexpanded";
  private static final String BACKED_UP = "backups";

  @Override
  public String name() {
    return "rbfs";
  }

  @Override
  public String summary() {
    return "Recursive best-first search: A*'s order, holding one path and its siblings";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Recursion<>(run);
  }

  private static final class Recursion<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Narrator<S> narrator;
    private final Expander moves;
    private final CallStack<S> calls;

    Recursion(Run<S> run) {
      this.run = run;
      narrator = new Narrator<>(run);
      moves = run.forward();
      calls = new CallStack<>(run);
      run.count(REEXPANDED, 0);
      run.count(BACKED_UP, 0);
      for (long start : moves.roots()) {
        addChild(start, 0, moves.estimate(start), 0);
      }
    }

    @Override
    public Status advance() {
      while (true) {
        Call<S> call = calls.top();
        Child<S> best = call.children().peek();
        if (best == null || Costs.isLess(call.bound(), best.stored, calls.depth())) {
          if (calls.depth() == 0) {
            return Status.EXHAUSTED;
          }
          backUp();
          continue;
        }
        run.prove(Math.min(best.stored, call.bound()));
        if (run.isGoal(run.handleOf(best.object))) {
          if (run.offer(calls.pathTo(best), best.g)) {
            return Status.EXHAUSTED;
          }
          narrator.discarded(calls.takeBest());
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        } else {
          Child<S> node = calls.takeBest();
          Child<S> second = call.children().peek();
          descend(node, second == null ? call.bound() : Math.min(call.bound(), second.stored));
        }
      }
    }

    /** Begins the call for a node, and generates its children. */
    private void descend(Child<S> node, double bound) {
      calls.push(node, bound);
      int count = moves.expand(run.handleOf(node.object));
      narrator.expanded(node);
      // F is above f only in a node that has been searched before, so no child can be below F.
      boolean searchedBefore = node.g + node.h < node.stored;
      if (searchedBefore) {
        run.count(REEXPANDED, 1);
      }
      double inherited = searchedBefore ? node.stored : 0;
      for (int move = 0; move < count; move++) {
        long state = moves.state(move);
        if (!calls.isOnPath(state)) {
          addChild(state, node.g + moves.cost(move), moves.estimateAfter(move), inherited);
        }
      }
    }

    private void addChild(long state, double g, double h, double inherited) {
      if (run.isWanted(g, h)) {
        Child<S> child = new Child<>(state, run.stateOf(state), g, h, Math.max(inherited, g + h));
        calls.add(child);
        narrator.reached(child, calls.top().node());
      }
    }

    /** Returns from a call. A node with no child left is not put back: its F is infinite. */
    private void backUp() {
      Child<S> best = calls.top().children().peek();
      for (Child<S> child : calls.top().children()) {
        narrator.discarded(child);
      }
      Child<S> node = calls.pop();
      run.count(BACKED_UP, 1);
      if (best != null) {
        node.stored = best.stored;
        calls.add(node);
        narrator.reached(node, calls.top().node());
      }
    }
  }
}
