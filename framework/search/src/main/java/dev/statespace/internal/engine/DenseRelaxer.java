package dev.statespace.internal.engine;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.store.NodeQueue;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.StateIds;
import dev.statespace.kit.SearchTree;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree's expansion for a dense problem. It relaxes each move as the problem adds it, with no list
 * in between, and most moves are dropped after one look-up.
 */
final class DenseRelaxer implements Moves {
  /** The tree that it works for. */
  interface Tree extends SearchTree {
    /** Closes a node that is about to be expanded, and tells nobody. */
    void markClosed(int node);
  }

  private final DenseProblem problem;
  private final Tree tree;
  private final StateIds ids;
  private final Nodes nodes;
  private final MoveBuffer<?> moves;
  private final MoveCosts costs;
  private final Meter meter;
  private final Estimator estimator;

  /** The heuristic, unless it is the stock zero, works on objects, or works from the parent's. */
  private final @Nullable PackedHeuristic heuristic;

  private SearchTree.@Nullable Reached reached;
  private int parent;
  private double parentCost;
  private boolean costOfOneIsLegal;

  DenseRelaxer(DenseProblem problem, Tree tree, StateIds ids, Nodes nodes, MoveBuffer<?> moves) {
    this.problem = problem;
    this.tree = tree;
    this.ids = ids;
    this.nodes = nodes;
    this.moves = moves;
    costs = moves.moveCosts();
    meter = moves.meter();
    estimator = moves.estimator();
    heuristic = estimator.incremental() == null ? estimator.direct() : null;
  }

  /** Relaxes the moves of a node whose path costs so much. */
  void expand(int node, double cost, SearchTree.Reached receiver) {
    tellTo(receiver);
    list(node, nodes.get(node), cost);
  }

  @SuppressWarnings("ReferenceEquality") // Storing a reference costs more than comparing it.
  private void tellTo(SearchTree.Reached receiver) {
    if (reached != receiver) {
      reached = receiver;
    }
  }

  private void list(int node, long state, double cost) {
    parent = node;
    parentCost = cost;
    moves.beginPacked(state);
    try {
      problem.successors(state, this);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, new Packed(state), false, thrown);
    }
  }

  /** Makes up to so many of {@link SearchTree#expandTies}'s expansions, and says how many. */
  int expandTies(NodeQueue open, SearchTree.Reached receiver, int most) {
    tellTo(receiver);
    int node = open.pop();
    long state = nodes.get(node);
    for (int made = 1; ; made++) {
      meter.countExpansion();
      tree.markClosed(node);
      list(node, state, nodes.cost(node));
      node = open.peekTie();
      if (node < 0 || made == most || meter.shouldPause() || !ids.isFlat()) {
        return made;
      }
      state = nodes.get(node);
      if (moves.space().isGoal(state, null)) {
        return made;
      }
      open.dropTie();
    }
  }

  @Override
  public void add(long state, int move) {
    if (!costOfOneIsLegal) {
      costs.check(1);
      costOfOneIsLegal = true;
    }
    relax(state, move, parentCost + 1);
  }

  @Override
  public void add(long state, int move, double cost) {
    costs.check(cost);
    relax(state, move, parentCost + cost);
  }

  private void relax(long state, int move, double g) {
    meter.generated++;
    long index = problem.index(state);
    int known = ids.idAt(index);
    if (known < 0 || g < nodes.cost(known)) {
      open(state, index, move, g);
    }
  }

  private void open(long state, long index, int move, double g) {
    int child = ids.claim(index, nodes.size());
    if (child >= 0) {
      nodes.add(state, g, parent + 1);
    } else {
      child = tree.relax(state, g, parent);
    }
    if (child != SearchTree.NONE) {
      Objects.requireNonNull(reached).reached(child, g, estimate(state, move));
    }
  }

  private double estimate(long state, int move) {
    if (heuristic != null) {
      double estimate;
      try {
        estimate = heuristic.estimate(state);
      } catch (RuntimeException | Error thrown) {
        throw estimator.threw(state, thrown);
      }
      if (estimator.isReady(estimate)) {
        return moves.noted(state, null, estimate);
      }
    }
    return moves.estimateAfter(move, state, null);
  }
}
