package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.NodeQueue;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.ObjectColumn;
import dev.statespace.internal.store.RankedQueue;
import dev.statespace.internal.store.StateIds;
import dev.statespace.kit.OpenList;
import dev.statespace.packed.DenseProblem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The kit's search tree. Where states have objects, a node holds the one that its path leads to
 * while it is open. If one is wanted later, the path is played again, and from then on all are
 * kept.
 */
public class NodeTree
    implements DenseRelaxer.Tree, HeldObjects.Holder, Tally.Counted, Lookahead.Frontier {
  // A node's link is its parent plus one, and these flags.
  private static final int CLOSED = 1 << 31;
  private static final int ONCE_EXPANDED = 1 << 30;
  private static final int PARENT = ONCE_EXPANDED - 1;

  protected final MoveCosts moveCosts;
  protected final Nodes nodes;
  private final MoveBuffer<?> moves;
  private final Meter meter;
  private final boolean reopens;
  final Budget budget;
  private final StateIds ids;
  private final @Nullable ObjectColumn objects;
  private boolean keepsObjects;
  private @Nullable TreeWatcher watcher;
  private long reexpanded;
  private boolean freed;
  private @Nullable Lookahead lookahead;
  private @Nullable NodeQueue firstQueue;
  private @Nullable DenseRelaxer relaxer;

  /** An empty tree. */
  public NodeTree(MoveBuffer<?> moves, boolean reopens, Budget whole) {
    this.moves = moves;
    this.reopens = reopens;
    budget = whole.part();
    meter = moves.meter();
    moveCosts = moves.moveCosts();
    nodes = new Nodes(budget);
    ids = new StateIds(moves.space(), nodes, budget);
    objects = moves.space().hasObjects() ? new ObjectColumn(budget) : null;
  }

  void watchWith(@Nullable Watcher<?> to) {
    watcher = to == null ? null : new TreeWatcher(to, this, this::objectOf, moves.estimator());
  }

  /** Lets a tree that keeps one path to a state drop the needless moves before they are listed. */
  void takeShortCuts(Workshop<?> run) {
    lookahead =
        run.allowsThreads() ? new Lookahead(run, this, isBackward(), moves.estimator()) : null;
    if (moves.space().problem() instanceof DenseProblem dense
        && dense.indexSize() > 0
        && !isBackward()) {
      relaxer = new DenseRelaxer(dense, this, ids, nodes, moves);
    }
  }

  /** Keeps the objects of closed nodes too. */
  public void keepObjects() {
    keepsObjects = true;
  }

  @Override
  public final int relax(long state, double cost, int parent) {
    if (objects == null) {
      return relax(state, null, cost, parent);
    }
    Object object =
        parent == NONE
            ? moves.rootObject(state)
            : moves.take(nodes.get(parent), cost(parent), state, cost);
    return relax(state, object, cost, parent);
  }

  /** The same, with the object that the path leads to. */
  public int relax(long state, @Nullable Object object, double cost, int parent) {
    int node = place(state, cost, parent);
    if (node != NONE && objects != null) {
      objects.set(node, object);
    }
    return node;
  }

  /** Records a path if it is worth keeping, and gives its node or {@link #NONE}. */
  protected int place(long state, double cost, int parent) {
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
    close(node);
    int count = list(node).size();
    if (objects != null) {
      moves.lend(cost(node));
    }
    return count;
  }

  @Override
  public void expand(int node, Reached reached) {
    meter.countExpansion();
    expandCounted(node, reached);
  }

  @Override
  public final void expandTies(OpenList open, Reached reached) {
    int most = lookahead == null ? Integer.MAX_VALUE : lookahead.idleFor();
    if (most > 0 && relaxer != null && ids.isFlat() && open instanceof NodeQueue queue) {
      int made = relaxer.expandTies(queue, reached, most);
      if (lookahead != null) {
        lookahead.skip(made);
      }
    } else {
      expand(open.pop(), reached);
    }
  }

  /** {@link #expand(int, Reached)}, for a caller that has counted it. */
  public final void expandCounted(int node, Reached reached) {
    close(node);
    double cost = cost(node);
    int slot = lookahead == null ? Lookahead.NONE : lookahead.slotOf(node, cost);
    if (slot == Lookahead.NONE && relaxer != null && ids.isFlat()) {
      relaxer.expand(node, cost, reached);
    } else {
      expandListed(
          slot == Lookahead.NONE ? list(node) : takePrepared(node, slot), slot, node, reached);
    }
  }

  private void expandListed(ChildList children, int slot, int node, Reached reached) {
    double cost = cost(node);

    for (int move = 0; move < children.size(); move++) {
      double g = cost + children.cost(move);
      int child = relax(children.state(move), children.object(move), g, node);
      if (child != NONE) {
        double h =
            slot == Lookahead.NONE ? Double.NaN : Objects.requireNonNull(lookahead).estimate(move);
        reached.reached(
            child,
            g,
            Double.isNaN(h)
                ? moves.estimateAfter(move)
                : moves.noted(children.state(move), children.object(move), h));
      }
    }
  }

  private ChildList takePrepared(int node, int slot) {
    ChildList children = moves.begin(nodes.get(node), objectOf(node), Double.NaN);
    Objects.requireNonNull(lookahead).take(slot, children);
    letGo(node);
    return children;
  }

  private void close(int node) {
    markClosed(node);
    if (watcher != null) {
      watcher.expanded(node);
    }
  }

  @Override
  public final void markClosed(int node) {
    if (node >= PARENT) {
      throw new Stop(Limit.MEMORY);
    }
    int link = nodes.link(node);
    if ((link & ONCE_EXPANDED) != 0) {
      reexpanded++;
    }
    nodes.setLink(node, link | CLOSED | ONCE_EXPANDED);
  }

  private ChildList list(int node) {
    ChildList children = moves.list(nodes.get(node), objectOf(node), Double.NaN);
    letGo(node);
    if (!ids.isFlat()) {
      ids.prefetchSlots(children.states(), children.size());
    }
    return children;
  }

  @Override
  public final void discard(int node) {
    nodes.setLink(node, nodes.link(node) | CLOSED);
    if (watcher != null) {
      watcher.discarded(node);
    }
    letGo(node);
  }

  final void tellOfDominance(long state, @Nullable Object object, double cost, int by) {
    if (watcher != null && state != nodes.get(by)) {
      watcher.dominated(state, object, cost, by);
    }
  }

  private void letGo(int node) {
    if (objects != null && !keepsObjects && parent(node) != NONE) {
      objects.set(node, null);
    }
  }

  /** The object that a node's path leads to, if states have objects. */
  public final @Nullable Object objectOf(int node) {
    if (objects == null) {
      return null;
    }
    Object held = objects.get(node);
    return held != null ? held : playTo(node, objects);
  }

  private Object playTo(int node, ObjectColumn held) {
    keepsObjects = true;
    Deque<Integer> missing = new ArrayDeque<>();
    int known = node;
    for (; held.get(known) == null; known = parent(known)) {
      missing.push(known);
    }
    ChildList children = new ChildList(moveCosts);
    for (int next : missing) {
      children.clear();
      moves.space().list(nodes.get(known), held.get(known), isBackward(), children);
      held.set(next, objectAfter(known, children, nodes.get(next)));
      known = next;
    }
    return Objects.requireNonNull(held.get(node));
  }

  private Object objectAfter(int parent, ChildList children, long state) {
    int cheapest = -1;
    for (int move = 0; move < children.size(); move++) {
      if (children.state(move) == state
          && (cheapest < 0 || children.cost(move) < children.cost(cheapest))) {
        cheapest = move;
      }
    }
    // A strategy may record a parent that is several moves away.
    Object object =
        cheapest >= 0
            ? children.object(cheapest)
            : moves.held == null ? null : moves.held.outsideTrees(state);
    if (object == null) {
      throw moves.space().unrepeatable(nodes.get(parent), objectOf(parent));
    }
    return object;
  }

  @Override
  public final boolean isClosed(int node) {
    return nodes.link(node) < 0;
  }

  @Override
  public int find(long state) {
    return Math.max(NONE, ids.find(state));
  }

  @Override
  public final long state(int node) {
    long state = nodes.get(node);
    if (objects != null && moves.held != null) {
      moves.held.handOut(state, objects.get(node));
    }
    return state;
  }

  @Override
  public final double cost(int node) {
    return nodes.cost(node);
  }

  @Override
  public final int parent(int node) {
    return (nodes.link(node) & PARENT) - 1;
  }

  @Override
  public final long[] pathTo(int node) {
    int length = 0;
    for (int at = node; at != NONE; at = parent(at)) {
      if (++length > size()) {
        throw new IllegalStateException("a node was made cheaper by its own descendant");
      }
    }
    long[] path = new long[length];
    for (int at = node; at != NONE; at = parent(at)) {
      path[--length] = nodes.get(at);
    }
    return path;
  }

  @Override
  public final int size() {
    return nodes.size();
  }

  @Override
  public final OpenList newOpenList(OpenList.Ties ties) {
    OpenList list =
        ties == OpenList.Ties.DEEPEST
            ? new NodeQueue(nodes, !moves.estimator().isZero(), budget)
            : new RankedQueue(nodes, ties, budget);
    if (firstQueue == null && list instanceof NodeQueue queue) {
      firstQueue = queue;
    }
    return watcher == null ? list : watcher.watching(list);
  }

  final boolean isBackward() {
    return moves.isBackward();
  }

  @Override
  public final long reexpanded() {
    return reexpanded;
  }

  @Override
  public final void free() {
    freed = true;
    nodes.free();
    ids.free();
    budget.releaseAll();
    if (objects != null) {
      objects.free();
    }
    firstQueue = null;
    lookahead = null;
  }

  @Override
  public final int stored() {
    return size();
  }

  @Override
  public final @Nullable Object objectFor(long handle, boolean backward) {
    int node = backward == isBackward() && !freed ? find(handle) : NONE;
    return node == NONE ? null : objectOf(node);
  }

  @Override
  public final void gather(Lookahead.Block block) {
    if (firstQueue != null) {
      firstQueue.showUpcoming(
          node -> isClosed(node) || block.add(node, nodes.get(node), objectOf(node), cost(node)));
    }
  }

  @Override
  public final boolean isNeedless(long state, double cost) {
    int node = ids.find(state);
    return node >= 0 && cost(node) <= cost;
  }
}
