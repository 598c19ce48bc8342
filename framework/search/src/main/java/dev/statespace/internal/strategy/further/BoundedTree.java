package dev.statespace.internal.strategy.further;

import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Run;
import dev.statespace.kit.StateSizes;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** SMA*'s memory: a tree that knows its best open node, its worst leaf, and when it is too big. */
final class BoundedTree<S extends State> {
  /** A node, its entry in the table with its share of the slots, and its entries in both sets. */
  private static final long NODE_BYTES = 80 + 32 + 8 + 2 * 40;

  /**
   * The rest of the limit is for the engine's own tables, and for the other searches of a batch.
   */
  private static final double SHARE_OF_MEMORY = 0.8;

  private final Run<S> run;
  private final int mostNodes;
  private final StateSizes sizes;
  private final NavigableSet<TreeNode<S>> open = new TreeSet<>();

  /**
   * Closed leaves are among them, and go first. Until then they keep their states from recurring.
   */
  private final NavigableSet<TreeNode<S>> leaves = new TreeSet<>();

  private final Map<S, TreeNode<S>> byState = new HashMap<>();
  private @Nullable TreeNode<S> expanding;
  private long created;
  private long size;
  private long bytes;
  private long charged;
  private long mostBytes;
  private boolean lackedBytes;

  BoundedTree(Run<S> run, int mostNodes, StateSizes sizes) {
    this.run = run;
    this.mostNodes = mostNodes;
    this.sizes = sizes;
    open.add(new TreeNode<>());
  }

  /** The deepest open node of lowest f, if there is one. */
  @Nullable TreeNode<S> best() {
    return open.isEmpty() ? null : open.first();
  }

  /** Whether it holds a path to a state that is as good as one of this cost and length. */
  boolean holdsAsGood(S state, double g, int depth) {
    TreeNode<S> node = byState.get(state);
    while (node != null && !node.isAsGoodAs(g, depth)) {
      node = node.twin;
    }
    return node != null;
  }

  /** Whether a better path to a node's state has been added since the node was. */
  boolean holdsBetterThan(TreeNode<S> node) {
    // A node is added only if none of its twins is as good, and it goes in front of them.
    TreeNode<S> newer = byState.get(node.state());
    while (newer != null && newer != node && !newer.isAsGoodAs(node.g, node.depth)) {
      newer = newer.twin;
    }
    return newer != node;
  }

  /** Keeps a node from being forgotten until {@link #endExpansion}, and gives its f. */
  double beginExpansion(TreeNode<S> node, int successors) {
    unlist(node);
    expanding = node;
    if (!node.wasExpanded()) {
      node.expectSuccessors(successors);
      long more = StateSizes.ofArray(successors, Double.BYTES);
      node.pathBytes += more;
      bytes += more;
    }
    mostBytes = (long) (SHARE_OF_MEMORY * (charged + run.memoryLeft()));
    return node.f;
  }

  /** Adds a child to the node that is being expanded, unless its path alone is too big. */
  @Nullable TreeNode<S> add(TreeNode<S> parent, int move, S state, double g, double h, double f) {
    if (parent.depth >= mostNodes) {
      return null;
    }
    long own = NODE_BYTES + sizes.of(state);
    if (parent.pathBytes + own > mostBytes) {
      lackedBytes = true;
      return null;
    }
    TreeNode<S> child = new TreeNode<>(parent, move, state, g, h, ++created);
    child.f = f;
    child.pathBytes = parent.pathBytes + own;
    child.twin = byState.put(state, child);
    parent.children++;
    size++;
    bytes += own;
    list(child);
    return child;
  }

  /** Whether a leaf must go. */
  boolean isOverfull() {
    return (size > mostNodes || bytes > mostBytes) && !leaves.isEmpty();
  }

  /** Removes the shallowest leaf of highest f, whose parent keeps that f, and gives it. */
  TreeNode<S> forgetWorstLeaf() {
    TreeNode<S> leaf = leaves.last();
    TreeNode<S> parent = leaf.parent();
    unlist(leaf);
    removeFromTable(leaf);
    size--;
    bytes -= leaf.pathBytes - parent.pathBytes;
    unlist(parent);
    parent.remember(leaf);
    if (parent != expanding) {
      list(parent);
    }
    return leaf;
  }

  /** Puts an expanded node back with its new f, and charges for what is held now. */
  void endExpansion(TreeNode<S> node) {
    expanding = null;
    node.backUp();
    list(node);
    if (bytes != charged) {
      run.charge(bytes - charged);
      charged = bytes;
    }
    run.stored(size);
  }

  /** Generates nothing more from a node. */
  void close(TreeNode<S> node) {
    unlist(node);
    node.close();
    list(node);
  }

  /** Ends a search that cut off a path, at the limit on memory if that is what it lacked. */
  Algorithm.Status giveUp() {
    if (lackedBytes) {
      run.charge(run.memoryLeft() + 1);
    }
    return Algorithm.Status.GAVE_UP;
  }

  private void list(TreeNode<S> node) {
    if (node.isOpen()) {
      open.add(node);
    }
    if (node.children == 0 && !node.isRoot()) {
      leaves.add(node);
    }
  }

  /** The sets are sorted by f, so a node must leave them before that changes. */
  private void unlist(TreeNode<S> node) {
    if (node.isOpen()) {
      open.remove(node);
    }
    if (node.children == 0) {
      leaves.remove(node);
    }
  }

  private void removeFromTable(TreeNode<S> node) {
    TreeNode<S> before = Objects.requireNonNull(byState.remove(node.state()));
    TreeNode<S> first = before == node ? node.twin : before;
    for (; before != null; before = before.twin) {
      if (before.twin == node) {
        before.twin = node.twin;
      }
    }
    if (first != null) {
      byState.put(first.state(), first);
    }
  }
}
