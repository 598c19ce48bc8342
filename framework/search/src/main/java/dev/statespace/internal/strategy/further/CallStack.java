package dev.statespace.internal.strategy.further;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.kit.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that recursive best-first search holds: a path, and the children of each node on it. */
final class CallStack<S extends State> {
  /** A call, its queue and that queue's array, its place in the stack, and its entry in the set. */
  private static final long CALL_BYTES = 32 + 32 + 32 + 6 + 64;

  /** A child, a small state, and its place in a queue. */
  private static final long CHILD_BYTES = 48 + 24 + 8;

  /** A node of the search tree. The lowest stored value is best, and then the lowest estimate. */
  static final class Child<S extends State> implements Comparable<Child<S>>, Narrator.Subject<S> {
    final long state;
    final S object;
    final double g;
    final double h;

    /** F: no solution through this node costs less. */
    double stored;

    Child(long state, S object, double g, double h, double stored) {
      this.state = state;
      this.object = object;
      this.g = g;
      this.h = h;
      this.stored = stored;
    }

    @Override
    public int compareTo(Child<S> other) {
      int order = Double.compare(stored, other.stored);
      return order != 0 ? order : Double.compare(h, other.h);
    }

    @Override
    public SearchListener.Node<S> view(Run<S> run) {
      return new SearchListener.Node<>(object, g, h, stored, false);
    }
  }

  /**
   * One call.
   *
   * @param node what it searches below; none in the outermost call, whose children are the starts
   * @param bound B: it returns once every child's stored value is above this
   * @param children those that are not being searched
   * @param mark what to release to when it returns
   */
  record Call<S extends State>(
      @Nullable Child<S> node, double bound, Queue<Child<S>> children, int mark) {}

  private final Run<S> run;
  private final List<Call<S>> calls = new ArrayList<>();
  private final Set<Long> onPath = new HashSet<>();
  private long waiting;
  private long charged;

  CallStack(Run<S> run) {
    this.run = run;
    calls.add(new Call<>(null, Double.POSITIVE_INFINITY, new PriorityQueue<>(), run.mark()));
  }

  /** The number of states on the path. */
  int depth() {
    return calls.size() - 1;
  }

  Call<S> top() {
    return calls.get(depth());
  }

  boolean isOnPath(long state) {
    return onPath.contains(state);
  }

  /** Adds a child to the top call. */
  void add(Child<S> child) {
    top().children().add(child);
    waiting++;
    account();
  }

  /** Removes the top call's best child. */
  Child<S> takeBest() {
    waiting--;
    return top().children().remove();
  }

  /** Begins a call, which has no children yet. */
  void push(Child<S> node, double bound) {
    calls.add(new Call<>(node, bound, new PriorityQueue<>(4), run.mark()));
    onPath.add(node.state);
    account();
  }

  /** Ends the top call, forgets its children, and gives its node. */
  Child<S> pop() {
    Call<S> call = calls.remove(depth());
    Child<S> node = Objects.requireNonNull(call.node());
    onPath.remove(node.state);
    waiting -= call.children().size();
    run.release(call.mark());
    return node;
  }

  /** The states from a start to one of the top call's children. */
  long[] pathTo(Child<S> child) {
    long[] path = new long[calls.size()];
    for (int i = 0; i < depth(); i++) {
      path[i] = Objects.requireNonNull(calls.get(i + 1).node()).state;
    }
    path[depth()] = child.state;
    return path;
  }

  /** It keeps the most that it has needed, since the stack shrinks and grows at every step. */
  private void account() {
    long held = depth() + waiting;
    long bytes = calls.size() * CALL_BYTES + held * CHILD_BYTES;
    if (bytes > charged) {
      run.charge(bytes - charged);
      charged = bytes;
    }
    run.stored(held);
  }
}
