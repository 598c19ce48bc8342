package dev.statespace.internal.strategy.further;

import dev.statespace.Costs;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.kit.Run;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node in SMA*'s memory. The best has the lowest f, and then is the deepest and the oldest. The
 * root has no state: its successors are the starts.
 */
final class TreeNode<S extends State> implements Comparable<TreeNode<S>>, Narrator.Subject<S> {
  private static final double NOTHING = Double.POSITIVE_INFINITY;

  /** The number of states on its path, with its own. */
  final int depth;

  final double g;

  /** The lowest f of its successors that are not in memory. It is infinite if there are none. */
  double f;

  /** The number of its successors that are in memory. */
  int children;

  /** The bytes of the nodes on its path, with its own. */
  long pathBytes;

  /** The next node in memory that has the same state. */
  @Nullable TreeNode<S> twin;

  private final @Nullable TreeNode<S> parent;
  private final @Nullable S state;
  private final int move;
  private final double h;
  private final long serial;

  /** By move, the f of each successor that has yet to be generated, or has been forgotten. */
  private double @Nullable [] absent;

  /** The root. */
  TreeNode() {
    this(null, 0, null, 0, 0, 0);
  }

  TreeNode(
      @Nullable TreeNode<S> parent, int move, @Nullable S state, double g, double h, long serial) {
    this.parent = parent;
    this.move = move;
    this.state = state;
    this.g = g;
    this.h = h;
    this.serial = serial;
    depth = parent == null ? 0 : parent.depth + 1;
  }

  boolean isRoot() {
    return parent == null;
  }

  boolean isOpen() {
    return f < NOTHING;
  }

  boolean wasExpanded() {
    return absent != null;
  }

  S state() {
    return Objects.requireNonNull(state);
  }

  TreeNode<S> parent() {
    return Objects.requireNonNull(parent);
  }

  @Nullable TreeNode<S> parentUnlessRoot() {
    return depth > 1 ? parent : null;
  }

  /** The states from a start to here. */
  Collection<S> path() {
    Deque<S> path = new ArrayDeque<>(depth);
    for (TreeNode<S> node = this; !node.isRoot(); node = node.parent()) {
      path.addFirst(node.state());
    }
    return path;
  }

  /** Whether its path is as good as another: no dearer, and no longer, since only that may fit. */
  boolean isAsGoodAs(double cost, int states) {
    return depth <= states && !Costs.isLess(cost, g, states);
  }

  /** Notes that it has this many successors. All that is known of them is its own f. */
  void expectSuccessors(int count) {
    absent = new double[count];
    Arrays.fill(absent, f);
  }

  /** Whether a successor is absent with an f this low. If so, the caller must now deal with it. */
  boolean takeIfDue(int successor, double due) {
    double[] values = Objects.requireNonNull(absent);
    boolean isDue = values[successor] <= due;
    if (isDue) {
      values[successor] = NOTHING;
    }
    return isDue;
  }

  /** Keeps the f of a child that is being forgotten. */
  void remember(TreeNode<S> child) {
    Objects.requireNonNull(absent)[child.move] = child.f;
    f = Math.min(f, child.f);
    children--;
  }

  /** Sets f from the successors that are absent now. */
  void backUp() {
    f = NOTHING;
    for (double value : Objects.requireNonNull(absent)) {
      f = Math.min(f, value);
    }
  }

  /** Gives up the successors that are absent. */
  void close() {
    f = NOTHING;
    if (absent != null) {
      Arrays.fill(absent, NOTHING);
    }
  }

  @Override
  public int compareTo(TreeNode<S> other) {
    if (f != other.f) {
      return f < other.f ? -1 : 1;
    }
    return depth != other.depth ? other.depth - depth : Long.compare(serial, other.serial);
  }

  @Override
  public SearchListener.Node<S> view(Run<S> run) {
    return new SearchListener.Node<>(state(), g, h, f, false);
  }
}
