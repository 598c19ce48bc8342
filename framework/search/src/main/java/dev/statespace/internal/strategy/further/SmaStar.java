package dev.statespace.internal.strategy.further;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Expander;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.kit.StateSizes;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.Arrays;
import java.util.List;

/**
 * SMA*, simplified memory-bounded A* (Russell, 1992). It expands the deepest node of lowest f, as
 * A* does, until memory is full. From then on it makes room by forgetting the shallowest leaf of
 * highest f. The parent keeps that f, and generates the leaf again if nothing else looks better.
 *
 * <p>A path that alone fills memory is cut off. The search still finds the best solution that fits,
 * but claims an optimum, or that there is no solution, only if no such path could refute it.
 *
 * <p>Beyond the paper, it skips a state to which memory holds a path as good.
 */
public final class SmaStar implements KitStrategy {
  /** How many references deep the parts of a state are taken to be its own. */
  private static final int OWN_LEVELS = 4;

  private static final Option<Integer> NODES =
      Option.integer(
          "nodes",
          "The most states to hold; without it, as many as the memory limit allows",
          1,
          Integer.MAX_VALUE);

  private static final String REEXPANDED = "reexpanded";
  private static final String FORGOTTEN = "forgotten";
  private static final String CUT_OFF = "cutoffs";

  @Override
  public String name() {
    return "smastar";
  }

  @Override
  public String summary() {
    return "SMA*: A* that forgets its worst states when memory is full";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(NODES);
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Forgetting<>(run, options.find(NODES).orElse(Integer.MAX_VALUE));
  }

  private static final class Forgetting<S extends State> implements Algorithm {
    private final Run<S> run;
    private final Narrator<S> narrator;
    private final Expander moves;
    private final List<S> starts;
    private final BoundedTree<S> tree;

    /** Nodes are forgotten in any order, so they hold objects, and handles last for one step. */
    private final int noHandles;

    /** The lowest f of a path that was too long for memory. */
    private double lowestCutOff = Double.POSITIVE_INFINITY;

    Forgetting(Run<S> run, int mostNodes) {
      this.run = run;
      narrator = new Narrator<>(run);
      moves = run.forward();
      noHandles = run.mark();
      starts = Arrays.stream(moves.roots()).mapToObj(run::stateOf).toList();
      tree = new BoundedTree<>(run, mostNodes, new StateSizes(starts, OWN_LEVELS));
      List.of(REEXPANDED, FORGOTTEN, CUT_OFF).forEach(counter -> run.count(counter, 0));
    }

    @Override
    public Status advance() {
      for (TreeNode<S> best = tree.best(); best != null; best = tree.best()) {
        run.release(noHandles);
        run.prove(Math.min(best.f, lowestCutOff));
        if (best.isRoot()) {
          generateStarts(best);
        } else if (tree.holdsBetterThan(best)) {
          drop(best);
        } else if (run.isGoal(run.handleOf(best.state()))) {
          if (run.offer(best.path().stream().mapToLong(run::handleOf).toArray(), best.g)) {
            break;
          }
          drop(best);
        } else if (run.shouldPause()) {
          return Status.PAUSED;
        } else {
          generateSuccessors(best);
        }
      }
      return run.isWanted(0, lowestCutOff) ? tree.giveUp() : Status.EXHAUSTED;
    }

    private void generateStarts(TreeNode<S> root) {
      double f = tree.beginExpansion(root, starts.size());
      for (int start = 0; start < starts.size(); start++) {
        if (root.takeIfDue(start, f)) {
          S state = starts.get(start);
          insert(root, start, state, 0, moves.estimate(run.handleOf(state)), f);
        }
      }
      endExpansion(root);
    }

    /** Generates the successors that have the node's own f: at first all, later the forgotten. */
    private void generateSuccessors(TreeNode<S> node) {
      int count = moves.expand(run.handleOf(node.state()));
      narrator.expanded(node);
      if (node.wasExpanded()) {
        run.count(REEXPANDED, 1);
      }
      double f = tree.beginExpansion(node, count);
      for (int move = 0; move < count; move++) {
        if (node.takeIfDue(move, f)) {
          S state = run.stateOf(moves.state(move));
          double g = node.g + moves.cost(move);
          insert(node, move, state, g, moves.estimateAfter(move), f);
        }
      }
      endExpansion(node);
    }

    private void insert(TreeNode<S> parent, int move, S state, double g, double h, double least) {
      if (!run.isWanted(g, h) || tree.holdsAsGood(state, g, parent.depth + 1)) {
        return;
      }
      // Infinity stands for no path at all, so a sum that overflows must stay below it.
      double f = Math.min(Math.max(least, g + h), Double.MAX_VALUE);
      TreeNode<S> child = tree.add(parent, move, state, g, h, f);
      if (child == null) {
        lowestCutOff = Math.min(lowestCutOff, f);
        run.count(CUT_OFF, 1);
      } else {
        narrator.reached(child, child.parentUnlessRoot());
        makeRoom(parent);
      }
    }

    private void makeRoom(TreeNode<S> expanding) {
      while (tree.isOverfull()) {
        TreeNode<S> worst = tree.forgetWorstLeaf();
        run.count(FORGOTTEN, 1);
        if (worst.isOpen()) {
          narrator.discarded(worst);
          TreeNode<S> parent = worst.parentUnlessRoot();
          if (parent != null && parent != expanding) {
            narrator.reached(parent, parent.parentUnlessRoot());
          }
        }
      }
    }

    private void endExpansion(TreeNode<S> node) {
      makeRoom(node);
      tree.endExpansion(node);
      if (node.isOpen() && !node.isRoot()) {
        narrator.reached(node, node.parentUnlessRoot());
      }
    }

    private void drop(TreeNode<S> node) {
      narrator.discarded(node);
      tree.close(node);
    }
  }
}
