package dev.statespace.internal.questions;

import dev.statespace.State;
import dev.statespace.internal.engine.NodeTree;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.StateIds;
import dev.statespace.internal.strategy.bestfirst.AStar;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;

/**
 * A tree of the paths that make at most so many moves. A state has a node for each way to it that
 * no other matches in both cost and moves, so a cheap, long way does not hide a dear, short one.
 */
public final class MoveLimitedTree extends NodeTree {
  private final int maxMoves;
  private final StateIds ids;

  /** By state: its node of fewest moves, and its first node of least cost. */
  private final IntColumn shortest;

  private final IntColumn cheapest;

  /** By node: its number of moves. */
  private final IntColumn lengths;

  /** By node: its state's next node, which has more moves and costs no more. */
  private final IntColumn longer;

  private MoveLimitedTree(SearchRun<?> run) {
    super(run.forward(), true, run.budget());
    maxMoves = run.maxMoves();
    ids = new StateIds(run.space(), run.budget());
    shortest = new IntColumn(run.budget());
    cheapest = new IntColumn(run.budget());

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
  static NodeTree ifNeeded(SearchRun<?> run) {
    return run.maxMoves() == Settings.ANY_MOVES
        ? run.forward().newTree(true)
        : run.forward().adopt(new MoveLimitedTree(run));
  }

  /** Whether a node of either kind of tree is the one that stands for its state. */
  static boolean isCheapest(SearchTree tree, int node) {
    return !(tree instanceof MoveLimitedTree) || tree.find(tree.state(node)) == node;
  }

  @Override
  protected int place(long state, double cost, int parent) {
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
    for (; after != NONE && moveCosts.isLess(cost, cost(after)); after = longer.get(after)) {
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
  public void expand(int node, Reached reached) {
    if (lengths.get(node) < maxMoves) {
      super.expand(node, reached);
    } else {
      discard(node);
    }
  }

  @Override
  public int find(long state) {
    int id = ids.find(state);
    return id < 0 ? NONE : cheapest.get(id);
  }
}
