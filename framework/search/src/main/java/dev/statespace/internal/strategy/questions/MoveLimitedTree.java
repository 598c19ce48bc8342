package dev.statespace.internal.strategy.questions;

import dev.statespace.State;
import dev.statespace.internal.engine.MoveBuffer;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.NodeQueue;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.StateIds;
import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;

/**
 * A tree of the paths that make at most so many moves. A state has a node for each way to it that
 * no other matches in both cost and moves, so a cheap, long way does not hide a dear, short one.
 */
public final class MoveLimitedTree implements SearchTree {
  private static final int CLOSED = 1 << 31;

  private final SearchRun<?> run;
  private final MoveBuffer<?> moves;
  private final int maxMoves;
  private final StateIds ids;

  /** By state: its node of fewest moves, and its first node of least cost. */
  private final IntColumn shortest;

  private final IntColumn cheapest;

  /** By node. A link is the parent plus one, and the flag. */
  private final Nodes nodes;

  private final IntColumn lengths;

  /** By node: its state's next node, which has more moves and costs no more. */
  private final IntColumn longer;

  private MoveLimitedTree(SearchRun<?> run) {
    this.run = run;
    moves = run.forward();
    maxMoves = run.maxMoves();
    ids = new StateIds(run.space(), run.budget());
    shortest = new IntColumn(run.budget());
    cheapest = new IntColumn(run.budget());
    nodes = new Nodes(run.budget());
    lengths = new IntColumn(run.budget());
    longer = new IntColumn(run.budget());
  }

  /** Settings that limit the moves, with A* on such a tree as their strategy. */
  public static <S extends State> Settings<S> searching(Settings<S> settings) {
    return new Unlisted<S>(
            true,
            run ->
                new AStar.Frontier(run, run.forward(), ifNeeded(run), OpenList.Ties.DEEPEST).seed())
        .in(settings);
  }

  /** Such a tree if the run limits the moves, and otherwise a plain one. */
  static SearchTree ifNeeded(SearchRun<?> run) {
    return run.maxMoves() == Settings.ANY_MOVES
        ? run.forward().newTree(true)
        : new MoveLimitedTree(run);
  }

  /** Whether a node of either kind of tree is the one that stands for its state. */
  static boolean isCheapest(SearchTree tree, int node) {
    return !(tree instanceof MoveLimitedTree) || tree.find(tree.state(node)) == node;
  }

  @Override
  public int relax(long state, double cost, int parent) {
    int length = parent == NONE ? 0 : lengths.get(parent) + 1;
    int id = ids.add(state);
    if (id < 0) {
      id = ~id;
      shortest.add(NONE);
      cheapest.add(nodes.size());
    }
    // New paths tend to cost most, so this seldom passes the first node.
    int before = NONE;
    int after = shortest.get(id);
    for (;
        after != NONE && moves.moveCosts().isLess(cost, cost(after));
        after = longer.get(after)) {
      if (lengths.get(after) < length) {
        before = after;
      } else {
        discard(after);
      }
    }
    if (after != NONE && lengths.get(after) <= length) {
      return NONE;
    }
    int node = nodes.size();
    nodes.add(state);
    nodes.set(node, cost, parent + 1);
    lengths.add(length);
    longer.add(after);
    if (before == NONE) {
      shortest.set(id, node);
    } else {
      longer.set(before, node);
    }
    if (after == NONE) {
      cheapest.set(id, node);
    }
    return node;
  }

  @Override
  public int expand(int node) {
    discard(node);
    run.stored(size());
    return lengths.get(node) < maxMoves ? moves.expand(state(node)) : 0;
  }

  @Override
  public void discard(int node) {
    nodes.setLink(node, nodes.link(node) | CLOSED);
  }

  @Override
  public boolean isClosed(int node) {
    return nodes.link(node) < 0;
  }

  @Override
  public int find(long state) {
    int id = ids.find(state);
    return id < 0 ? NONE : cheapest.get(id);
  }

  @Override
  public long state(int node) {
    return nodes.get(node);
  }

  @Override
  public double cost(int node) {
    return nodes.cost(node);
  }

  @Override
  public int parent(int node) {
    return (nodes.link(node) & ~CLOSED) - 1;
  }

  @Override
  public long[] pathTo(int node) {
    long[] path = new long[lengths.get(node) + 1];
    for (int at = node; at != NONE; at = parent(at)) {
      path[lengths.get(at)] = state(at);
    }
    return path;
  }

  @Override
  public int size() {
    return nodes.size();
  }

  /** Ties go to the deepest, whatever is asked. */
  @Override
  public OpenList newOpenList(OpenList.Ties ties) {
    return new NodeQueue(nodes, !moves.estimator().isZero(), run.budget());
  }
}
