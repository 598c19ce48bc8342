package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.StateSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One side of a breadth-first search. The set of seen states, in the order in which they came, is
 * also the queue.
 *
 * <p>No state records its parent, which halves the memory traffic. The queue is expanded in short
 * blocks, and each block records where its children begin, so the parent of a state on the path is
 * found by expanding one block again.
 */
final class Layers extends Expander {
  private static final int BLOCK = 64;

  private final StateSet seen;
  private final IntColumn blockParents;
  private final IntColumn blockChildren;
  private final Lookahead<?> lookahead;
  private final StepCosts stepCosts;
  private @Nullable StateSet opposite;
  private int next;
  private int layerStart;
  private int layerEnd;
  private int depth;
  private long parent;

  /** The position of the first state that is a goal or is on the opposite side. */
  private int met = -1;

  <S extends State> Layers(Run<S> run, Space<S> space, boolean backward, StepCosts stepCosts) {
    super(space, backward, stepCosts);
    watcher = run.watcher(space, costs, backward);
    seen = new StateSet(space, run.budget());
    blockParents = new IntColumn(run.budget());
    blockChildren = new IntColumn(run.budget());
    lookahead = new Lookahead<>(run, space, seen, backward, stepCosts);
    this.stepCosts = stepCosts;
  }

  void faceToward(Layers other) {
    opposite = other.seen;
  }

  void seed() {
    for (long root : space.roots(backward)) {
      generated++;
      if (enqueue(root) && watcher != null) {
        watcher.rooted(root, 0, 0, 0);
      }
    }
    layerEnd = seen.size();
  }

  /** Expands at most this many states, and none beyond the current layer. */
  void expandSome(int most) {
    int end = next + Math.min(most, layerEnd - next);
    while (next < end && !mayStopMidLayer()) {
      blockParents.add(next);
      blockChildren.add(seen.size());
      int blockEnd = next + Math.min(BLOCK, end - next);
      next =
          lookahead.isInUse(next, layerEnd, most)
              ? lookahead.expand(this, next, blockEnd)
              : expandBlock(next, blockEnd);
    }
    if (next == layerEnd) {
      layerStart = layerEnd;
      layerEnd = seen.size();
      depth++;
    }
  }

  /** Expands the states at these positions, and gives the position that it got to. */
  int expandBlock(int from, int to) {
    int position = from;
    while (position < to && !mayStopMidLayer()) {
      long state = seen.state(position++);
      if (watcher != null) {
        parent = state;
        watcher.expanded(state, depth, 0, depth);
      }
      expand(state);
    }
    return position;
  }

  @Override
  void accept(long state, int move, long cost) {
    generated++;
    if (enqueue(state) && watcher != null) {
      watcher.reached(state, parent, depth + 1L, 0, depth + 1.0);
    }
  }

  boolean enqueue(long state) {
    if (!seen.add(state)) {
      return false;
    }
    if ((opposite == null ? space.isGoal(state) : opposite.contains(state)) && !hasMet()) {
      met = seen.size() - 1;
    }
    return true;
  }

  boolean isBetweenLayers() {
    return next == layerStart;
  }

  int width() {
    return layerEnd - layerStart;
  }

  int size() {
    return seen.size();
  }

  boolean hasMet() {
    return met >= 0;
  }

  /** Undeclared costs that look equal are only known to be once the whole layer has been seen. */
  boolean mayStopMidLayer() {
    return hasMet() && (stepCosts.isDeclared() || !stepCosts.areEqual());
  }

  long meeting() {
    return seen.state(met);
  }

  /** The path from a root to a state in one of the last layers. */
  long[] pathTo(long state) {
    int position = seen.size() - 1;
    while (seen.state(position) != state) {
      position--;
    }
    long[] path = new long[depth + 2];
    int first = path.length - 1;
    path[first] = state;
    for (int block = blockChildren.size() - 1; block >= 0; block--) {
      if (blockChildren.get(block) <= position) {
        int end = block + 1 < blockParents.size() ? blockParents.get(block + 1) : next;
        position = parentOf(path[first], blockParents.get(block), end);
        path[--first] = seen.state(position);
      }
    }
    return Arrays.copyOfRange(path, first, path.length);
  }

  private int parentOf(long child, int from, int to) {
    Finder finder = new Finder(space, backward, child);
    for (int position = from; position < to; position++) {
      finder.expand(seen.state(position));
      if (finder.found) {
        return position;
      }
    }
    throw Faults.unrepeatable(space, seen.state(from));
  }

  private static final class Finder extends Expander {
    private final long sought;
    private boolean found;

    Finder(Space<?> space, boolean backward, long sought) {
      super(space, backward, null);
      this.sought = sought;
    }

    @Override
    void accept(long state, int move, long cost) {
      found |= state == sought;
    }
  }
}
