package dev.statespace.internal.strategy.further;

import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Options;
import java.util.Set;

/**
 * Near-optimal bidirectional search (Chen, Holte, Zilles and Sturtevant, 2017).
 *
 * <p>No solution through a forward node u and a backward node v costs less than lb(u, v) =
 * max(f(u), f(v), g(u) + g(v)). Any search from both ends must expand one of each pair whose lb is
 * below the optimum. This one takes the pair with the lowest lb and expands both, so with
 * consistent heuristics it does at most twice the work that must be done. Closed nodes open again,
 * so it is optimal with inconsistent ones too.
 */
public final class Nbs implements KitStrategy {
  private static final String MEETINGS = "meetings";
  private static final String BOUNDS = "bounds";

  @Override
  public String name() {
    return "nbs";
  }

  @Override
  public String summary() {
    return "Near-optimal bidirectional search: expands a state at each end in turn";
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
    return new Pairs<>(run);
  }

  private static final class Pairs<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Narrator<S> narrator;
    private final Side forward;
    private final Side backward;

    /** The least that a move can cost. Two nodes that have not met are at least that far apart. */
    private final double gap;

    /** The lowest lb of any pair. It never falls. */
    private double lowerBound;

    /** Whether it has expanded the first of a pair, and not yet the second. */
    private boolean halfWay;

    Pairs(Run<S> run) {
      this.run = run;
      narrator = new Narrator<>(run);
      forward = new Side(run.forward());
      backward = new Side(run.backward());
      gap = run.problem().traits().contains(Trait.UNIT_COSTS) ? 1 : 0;
      run.count(MEETINGS, 0);
      run.count(BOUNDS, 0);
      forward.seed();
      backward.seed();
    }

    @Override
    public Status advance() {
      while ((halfWay || prepareBest()) && run.isWanted(lowerBound, 0)) {
        run.prove(lowerBound);
        if (run.shouldPause()) {
          return Status.PAUSED;
        }
        (halfWay ? backward : forward).expandBest();
        halfWay = !halfWay;
      }
      return Status.EXHAUSTED;
    }

    /** Brings the pair with the lowest lb to the front of the ready lists, if there is a pair. */
    private boolean prepareBest() {
      while (!forward.isEmpty() && !backward.isEmpty()) {
        forward.admitBelow(lowerBound);
        backward.admitBelow(lowerBound);
        double bothWays = lowest(forward.ready) + lowest(backward.ready) + gap;
        if (bothWays <= lowerBound && !forward.ready.isEmpty() && !backward.ready.isEmpty()) {
          return true;
        }
        // One at a time, since of the nodes whose f is the optimum few need ever be ready.
        boolean admittedForward = forward.admitOneAt(lowerBound);
        boolean admittedBackward = backward.admitOneAt(lowerBound);
        if (!admittedForward && !admittedBackward) {
          double f = Math.min(lowest(forward.waiting), lowest(backward.waiting));
          lowerBound = Math.min(f, bothWays);
          run.count(BOUNDS, 1);
        }
      }
      return false;
    }

    private static double lowest(OpenList list) {
      return list.isEmpty() ? Double.POSITIVE_INFINITY : list.lowestPriority();
    }

    /** Offers the solution through a state, if both sides have reached it. */
    private void meet(long state) {
      int head = forward.tree.find(state);
      int tail = backward.tree.find(state);
      if (head != SearchTree.NONE && tail != SearchTree.NONE) {
        run.count(MEETINGS, 1);
        double cost = forward.tree.cost(head) + backward.tree.cost(tail);
        if (run.isWanted(cost, 0)) {
          run.offer(SearchTree.join(forward.tree.pathTo(head), backward.tree.pathTo(tail)), cost);
        }
      }
    }

    /** One direction. Its open nodes wait, by f, until the bound reaches that; then go by g. */
    private final class Side {
      private final Expander moves;
      private final SearchTree tree;
      private final OpenList waiting;
      private final OpenList ready;

      Side(Expander moves) {
        this.moves = moves;
        tree = moves.newTree(true);
        waiting = tree.newOpenList(OpenList.Ties.DEEPEST);
        ready = tree.newOpenList(OpenList.Ties.NEWEST);
      }

      void seed() {
        for (long root : moves.roots()) {
          int node = tree.relax(root, 0, SearchTree.NONE);
          if (node != SearchTree.NONE) {
            reached(node, moves.estimate(root));
          }
        }
      }

      boolean isEmpty() {
        return waiting.isEmpty() && ready.isEmpty();
      }

      void admitBelow(double bound) {
        while (lowest(waiting) < bound) {
          admitOneAt(bound);
        }
      }

      boolean admitOneAt(double bound) {
        if (waiting.isEmpty() || waiting.lowestPriority() > bound) {
          return false;
        }
        int node = waiting.pop();
        ready.push(node, tree.cost(node));
        return true;
      }

      void expandBest() {
        int node = ready.pop();
        int count = tree.expand(node);
        narrator.expanded(subject(node));
        for (int move = 0; move < count; move++) {
          int child = tree.relax(moves.state(move), tree.cost(node) + moves.cost(move), node);
          if (child != SearchTree.NONE) {
            reached(child, moves.estimateAfter(move));
          }
        }
      }

      private void reached(int node, double h) {
        meet(tree.state(node));
        if (run.isWanted(tree.cost(node), h)) {
          waiting.push(node, tree.cost(node) + h);
          int parent = tree.parent(node);
          narrator.reached(subject(node), parent == SearchTree.NONE ? null : subject(parent));
        }
      }

      private Narrator.Subject<S> subject(int node) {
        return run -> {
          double g = tree.cost(node);
          double h = moves.estimate(tree.state(node));
          S state = run.stateOf(tree.state(node));
          return new SearchListener.Node<>(state, g, h, g + h, this == backward);
        };
      }
    }
  }
}
