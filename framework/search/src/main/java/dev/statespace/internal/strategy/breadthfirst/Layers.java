package dev.statespace.internal.strategy.breadthfirst;

import dev.statespace.State;
import dev.statespace.internal.engine.Meter;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Watcher;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import dev.statespace.internal.support.ClassCopies;
import dev.statespace.packed.DenseProblem;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * One side of a breadth-first search. The set of seen states, in the order in which they came, is
 * also the queue, and {@link Parents} finds the paths through it.
 *
 * <p>The queue is expanded in blocks, whose children are stored together. A pause may fall inside a
 * block but never ends one, so it changes nothing that is stored or counted.
 */
final class Layers {
  static final int BLOCK = 64;

  /** A smaller search goes state by state, so that its counts are the textbook's. */
  private static final int FEWEST_FOR_BLOCKS = 4096;

  /** A space this large repays a loop that is compiled for it alone. */
  private static final long INDEXES_FOR_COPY = 1 << 25;

  private final SearchRun<?> run;
  private final Space<?> space;
  private final Meter meter;
  private final boolean backward;
  private final @Nullable Watcher<?> watcher;
  private final ListedExpansion children;
  private final StateSet seen;
  private final Parents parents;

  private Expansion expansion;
  private long[] block = new long[1];
  private @Nullable StateSet opposite;
  private int layerStart;
  private int layerEnd;
  private int blockStart;
  private int blockEnd;
  private int next;
  private int depth;

  /** Undeclared costs that look equal are only known to be once the whole layer has been seen. */
  private boolean stopsOnMeeting;

  /** The position of the first state that is a goal or is on the opposite side. */
  private int met = -1;

  <S extends State> Layers(SearchRun<S> run, boolean backward) {
    this.run = run;
    this.backward = backward;
    space = run.space();
    meter = run.meter();
    watcher = run.watcher(run.space(), backward);
    seen = new StateSet(space, run.budget());
    children = new ListedExpansion(run, backward, seen);
    parents = new Parents(space, seen, run.budget());
    expansion = children;
  }

  void faceToward(Layers other) {
    opposite = other.seen;
  }

  void seed() {
    ChildList roots = space.roots(backward);
    meter.generated += roots.size();
    meter.roots += roots.size();
    lookForMeeting(roots.states(), children.store(roots));
    layerEnd = seen.size();
    for (int position = 0; watcher != null && position < layerEnd; position++) {
      watcher.at(seen.state(position), children.freshObject(position), 0, 0, 0).rooted();
    }
  }

  /** Expands states until a pause, an arrival or the layer's end, and says whether it was that. */
  boolean expandSome() {
    if (isBetweenLayers()) {
      stopsOnMeeting = run.moveCosts().areDeclaredUnit() || run.moveCosts().differ();
    }
    do {
      if (next == blockEnd) {
        beginBlock();
      }
      int from = next - blockStart;
      int done = expansion.expand(block, from, from + meter.allow(blockEnd - next));

      next = blockStart + done;
      if (next == blockEnd) {
        endBlock();
      }
    } while (next < layerEnd && !hasArrived() && !meter.shouldPause());
    if (next < layerEnd) {
      return false;
    }
    layerStart = layerEnd;
    layerEnd = seen.size();
    depth++;
    if (opposite == null) {
      parents.forgetBefore(layerStart);
    }
    return true;
  }

  private void beginBlock() {
    if (block.length == 1 && watcher == null && seen.size() >= FEWEST_FOR_BLOCKS) {
      block = new long[BLOCK];
    }
    // Every move that the dense form adds without a cost must be one that needs no check.
    long[] bits = expansion instanceof ListedExpansion && !backward ? seen.flatBits() : null;
    if (bits != null && run.moveCosts().includes(1)) {
      expansion = denseExpansion(new Expansion.Dense((DenseProblem) run.problem(), bits));
    }
    int length = (int) Math.max(1, Math.min(block.length, meter.expansionsLeft()));
    blockStart = next;
    blockEnd = next + Math.min(length, layerEnd - next);
    seen.copyStates(blockStart, blockEnd, block);
  }

  private Expansion denseExpansion(Expansion.Dense dense) {
    if (space.indexSize() < INDEXES_FOR_COPY) {
      return new DenseExpansion(run, seen, dense);
    }
    Constructor<?> copy = ClassCopies.copy(MethodHandles.lookup(), DenseExpansion.class, dense);
    return (Expansion) ClassCopies.create(copy, run, seen, dense);
  }

  private void endBlock() {
    int firstChild = seen.size();
    long[] fresh = expansion.store(parents, blockStart, blockEnd - blockStart);
    lookForMeeting(fresh, seen.size() - firstChild);
    if (watcher != null) {
      watcher.at(block[0], children.lastParent(), depth, 0, depth).expanded();
      for (int position = firstChild; position < seen.size(); position++) {
        Object object = children.freshObject(position - firstChild);
        watcher
            .at(seen.state(position), object, depth + 1.0, 0, depth + 1.0)
            .reachedFrom(block[0], children.lastParent());
      }
    }
  }

  /** Tests the states that were queued last. */
  private void lookForMeeting(long[] states, int count) {
    for (int i = 0; i < count && met < 0; i++) {
      if (opposite == null
          ? space.isGoal(states[i], children.freshObject(i))
          : opposite.contains(states[i])) {
        met = seen.size() - (count - i);
      }
    }
  }

  boolean isBetweenLayers() {
    return next == layerStart;
  }

  /** Whether it has met a goal or the opposite side, and need go no further. */
  boolean hasArrived() {
    return met >= 0 && (stopsOnMeeting || isBetweenLayers());
  }

  int width() {
    return layerEnd - layerStart;
  }

  int size() {
    return seen.size();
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
    return parents.pathTo(position, depth + 1);
  }
}
