package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.NodeQueue;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.RankedQueue;
import dev.statespace.internal.store.StateIds;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;
import org.jspecify.annotations.Nullable;

/** The kit's search tree. */
public final class NodeTree implements SearchTree {
  // A node's link is its parent plus one, and these flags.
  private static final int CLOSED = 1 << 31;
  private static final int ONCE_EXPANDED = 1 << 30;
  private static final int PARENT = ONCE_EXPANDED - 1;

  private final MoveBuffer<?> moves;
  private final Meter meter;
  private final MoveCosts moveCosts;
  private final boolean reopens;
  private final Budget budget;
  private final Nodes nodes;
  private final StateIds ids;
  private @Nullable TreeWatcher watcher;
  private long reexpanded;

  /** An empty tree. */
  public NodeTree(MoveBuffer<?> moves, boolean reopens, Budget budget) {
    this.moves = moves;
    this.reopens = reopens;
    this.budget = budget;
    meter = moves.meter();
    moveCosts = moves.moveCosts();
    nodes = new Nodes(budget);
    ids = new StateIds(moves.space(), nodes, budget);
  }

  void watchWith(@Nullable Watcher<?> to) {
    watcher = to == null ? null : new TreeWatcher(to, this, moves);
  }

  @Override
  public int relax(long state, double cost, int parent) {
    int node = ids.add(state);
    int flags = 0;
    if (node < 0) {
      node = ~node;
    } else if (moveCosts.isLess(cost, nodes.cost(node)) && (reopens || !isClosed(node))) {
      flags = nodes.link(node) & ONCE_EXPANDED;
    } else {
      return NONE;
    }
    nodes.set(node, cost, flags | (parent + 1));
    return node;
  }

  @Override
  public int expand(int node) {
    meter.countExpansion();
    return expandCounted(node);
  }

  /** {@link #expand}, for a caller that has counted it. */
  public int expandCounted(int node) {
    if (node >= PARENT) {
      throw new Stop(Limit.MEMORY);
    }
    int link = nodes.link(node);
    if ((link & ONCE_EXPANDED) != 0) {
      reexpanded++;
    }
    nodes.setLink(node, link | CLOSED | ONCE_EXPANDED);
    if (watcher != null) {
      watcher.expanded(node);
    }
    int count = moves.list(nodes.get(node), Double.NaN);
    if (!ids.isFlat()) {
      ids.prefetchSlots(moves.states(), count);
    }
    return count;
  }

  @Override
  public void discard(int node) {
    nodes.setLink(node, nodes.link(node) | CLOSED);
    if (watcher != null) {
      watcher.discarded(node);
    }
  }

  @Override
  public boolean isClosed(int node) {
    return nodes.link(node) < 0;
  }

  @Override
  public int find(long state) {
    return Math.max(NONE, ids.find(state));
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
    return (nodes.link(node) & PARENT) - 1;
  }

  @Override
  public long[] pathTo(int node) {
    int length = 0;
    for (int at = node; at != NONE; at = parent(at)) {
      if (++length > size()) {
        throw new IllegalStateException("a node was made cheaper by its own descendant");
      }
    }
    long[] path = new long[length];
    for (int at = node; at != NONE; at = parent(at)) {
      path[--length] = state(at);
    }
    return path;
  }

  @Override
  public int size() {
    return nodes.size();
  }

  @Override
  public OpenList newOpenList(OpenList.Ties ties) {
    OpenList list =
        ties == OpenList.Ties.DEEPEST
            ? new NodeQueue(nodes, !moves.estimator().isZero(), budget)
            : new RankedQueue(nodes, ties, budget);
    return watcher == null ? list : watcher.watching(list);
  }

  long reexpanded() {
    return reexpanded;
  }
}
