package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Run;
import dev.statespace.internal.engine.Watcher;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.Costs;
import dev.statespace.internal.store.StateSet;
import dev.statespace.packed.DenseProblem;
import org.jspecify.annotations.Nullable;

/**
 * One side of a breadth-first search. The set of seen states, in the order in which they came, is
 * also the queue, and {@link Ancestry} finds the paths through it.
 */
final class Layers {
  static final int BLOCK = 64;

  long expanded;
  long generated;

  private final Space<?> space;
  private final boolean backward;
  private final StepCosts stepCosts;
  private final @Nullable Watcher watcher;
  private final Children children;
  private final StateSet seen;
  private final Ancestry ancestry;
  private final Lookahead<?> lookahead;
  private final Budget budget;
  private @Nullable Sieve sieve;
  private @Nullable StateSet opposite;
  private int next;
  private int layerStart;
  private int layerEnd;
  private int depth;

  /** Undeclared costs that look equal are only known to be once the whole layer has been seen. */
  private boolean stopsOnMeeting;

  /** The position of the first state that is a goal or is on the opposite side. */
  private int met = -1;

  <S extends State> Layers(Run<S> run, Space<S> space, boolean backward, StepCosts stepCosts) {
    this.space = space;
    this.backward = backward;
    this.stepCosts = stepCosts;
    budget = run.budget();
    watcher = run.watcher(space, Costs.WHOLE, backward);
    children = new Children(space, backward, stepCosts, budget);
    seen = new StateSet(space, budget);
    ancestry = new Ancestry(space, seen, children, budget);
    lookahead = new Lookahead<>(run, space, seen, stepCosts);
  }

  void faceToward(Layers other) {
    opposite = other.seen;
  }

  void seed() {
    long[] roots = space.roots(backward);
    generated += roots.length;
    enqueue(roots, 0, roots.length);
    layerEnd = seen.size();
    for (int position = 0; watcher != null && position < layerEnd; position++) {
      watcher.rooted(seen.state(position), 0, 0, 0);
    }
  }

  /** Expands at most this many states, and none beyond the current layer. */
  void expandSome(int most) {
    if (isBetweenLayers()) {
      stopsOnMeeting = stepCosts.isDeclared() || !stepCosts.areEqual();
    }
    int end = next + Math.min(most, layerEnd - next);
    while (next < end && !mayStopMidLayer()) {
      int blockEnd = next + Math.min(watcher == null ? BLOCK : 1, end - next);
      next =
          !backward && lookahead.isInUse(next, layerEnd, width(), most)
              ? lookahead.expand(this, next, blockEnd)
              : expandBlock(next, blockEnd);
    }
    if (next == layerEnd) {
      layerStart = layerEnd;
      layerEnd = seen.size();
      depth++;
      if (opposite == null) {
        ancestry.forgetBefore(layerStart);
      }
    }
  }

  /** Expands the states at these positions, and gives the position that it got to. */
  int expandBlock(int from, int to) {
    int firstChild = seen.size();
    int listed;
    // Helpers read the set, which makes a miss dearer; listing the children first overlaps them.
    if (sieve != null && !lookahead.hasHelpers()) {
      listed = sieve.expand(from, to);
      lookForMeeting(sieve.fresh(), 0, seen.size() - firstChild);
    } else {
      listed = listChildren(from, to);
      enqueueChildren(from, children.states(), 0, listed);
      sieve = sieve != null ? sieve : sieveIfPossible();
    }
    int end = to;
    if (mayStopMidLayer()) {
      // The counts must not depend on where a slice happened to end the block.
      end = ancestry.parentOf(seen.state(met), from, to) + 1;
      listed = listChildren(from, end);
    }
    expanded += end - from;
    generated += listed;
    if (watcher != null) {
      watcher.expanded(seen.state(from), depth, 0, depth);
      for (int position = firstChild; position < seen.size(); position++) {
        watcher.reached(seen.state(position), seen.state(from), depth + 1L, 0, depth + 1.0);
      }
    }
    return end;
  }

  private @Nullable Sieve sieveIfPossible() {
    long[] bits = seen.flatBits();
    return bits != null
            && !backward
            && stepCosts.isDeclared()
            && space.problem() instanceof DenseProblem dense
        ? new Sieve(dense, seen, bits, ancestry, children, budget)
        : null;
  }

  private int listChildren(int from, int to) {
    children.clear();
    for (int position = from; position < to; position++) {
      children.expand(seen.state(position));
    }
    return children.size();
  }

  /** Queues the new ones among a block's children. It overwrites that part of the array. */
  void enqueueChildren(int parentsFrom, long[] states, int first, int last) {
    int firstChild = seen.size();
    enqueue(states, first, last);
    ancestry.addBlock(parentsFrom, firstChild);
  }

  private void enqueue(long[] states, int from, int to) {
    lookForMeeting(states, from, seen.addAll(states, from, to));
  }

  /** Tests the states that were queued last. */
  private void lookForMeeting(long[] states, int from, int to) {
    for (int i = from; i < to && !hasMet(); i++) {
      if (opposite == null ? space.isGoal(states[i]) : opposite.contains(states[i])) {
        met = seen.size() - (to - i);
      }
    }
  }

  boolean isBetweenLayers() {
    return next == layerStart;
  }

  int width() {
    return layerEnd - layerStart;
  }

  int size() {
    return mayStopMidLayer() ? met + 1 : seen.size();
  }

  boolean hasMet() {
    return met >= 0;
  }

  boolean mayStopMidLayer() {
    return hasMet() && stopsOnMeeting;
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
    return ancestry.pathTo(position, depth + 1);
  }
}
