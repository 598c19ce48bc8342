package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import dev.statespace.internal.support.ClassCopies;
import dev.statespace.kit.SeenStates;
import dev.statespace.packed.DenseProblem;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * The kit's set of seen states. {@link Parents} finds the paths through it.
 *
 * <p>The queue is expanded in blocks, whose children are stored together. A pause may fall inside a
 * block but never ends one, so it changes nothing that is stored or counted.
 */
final class LayeredQueue implements SeenStates {
  /** A smaller search goes state by state, so that its counts are the textbook's. */
  private static final int FEWEST_FOR_BLOCKS = 4096;

  /** A space this large repays a loop that is compiled for it alone. */
  private static final long INDEXES_FOR_COPY = 1 << 25;

  private final Workshop<?> run;
  private final Space<?> space;
  private final Meter meter;
  private final boolean backward;
  private final @Nullable Watcher<?> watcher;
  private final ListedExpansion listed;
  private final StateSet seen;
  private final Parents parents;
  private Expansion expansion;
  private long[] block = new long[1];

  /** The states that came last, and the position of the first of them. */
  private long[] fresh;

  private int firstFresh;
  private int layerEnd;
  private int blockStart;
  private int blockEnd;
  private int head;
  private int depth;

  <S extends State> LayeredQueue(Workshop<S> run, boolean backward) {
    this.run = run;
    this.backward = backward;
    space = run.space();
    meter = run.meter();
    watcher = run.watcher(run.space(), backward);
    seen = new StateSet(space, run.budget());
    listed = new ListedExpansion(run, backward, seen);
    parents = new Parents(space, seen, run.budget());
    expansion = listed;
    ChildList roots = space.roots(backward);
    meter.generated += roots.size();
    meter.roots += roots.size();
    layerEnd = listed.store(roots);
    fresh = roots.states();
    for (int root = 0; watcher != null && root < layerEnd; root++) {
      watcher.at(fresh[root], listed.freshObject(root), 0, 0, 0).rooted();
    }
  }

  @Override
  public void expandSome() {
    if (head == blockEnd) {
      beginBlock();
    }
    // A check of the clock must not decide where a pause falls.
    int end = head + meter.allow(blockEnd - head);
    while ((head = blockStart + expansion.expand(block, head - blockStart, end - blockStart)) < end
        && !meter.shouldPause()) {
      meter.check();
    }
    if (head == blockEnd) {
      endBlock();
    }
    if (head == layerEnd) {
      parents.forgetBefore(layerEnd);
      layerEnd = seen.size();
      depth++;
    }
  }

  private void beginBlock() {
    if (block.length == 1 && watcher == null && seen.size() >= FEWEST_FOR_BLOCKS) {
      block = new long[Expansion.BLOCK];
    }
    // Every move that the dense form adds without a cost must be one that needs no check.
    long[] bits = expansion instanceof ListedExpansion && !backward ? seen.flatBits() : null;
    if (bits != null && run.moveCosts().includes(1)) {
      DenseProblem problem = (DenseProblem) run.problem();
      expansion = denseExpansion(new Expansion.Dense(problem, bits, listed.hasSeenAddIf()));
    }
    int length = (int) Math.max(1, Math.min(block.length, meter.expansionsLeft()));
    blockStart = head;
    blockEnd = head + Math.min(length, layerEnd - head);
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
    firstFresh = seen.size();
    fresh = expansion.store(parents, blockStart, blockEnd - blockStart);
    if (watcher != null) {
      watcher.at(block[0], listed.lastParent(), depth, 0, depth).expanded();
      for (int child = 0; child < seen.size() - firstFresh; child++) {
        watcher
            .at(fresh[child], listed.freshObject(child), depth + 1.0, 0, depth + 1.0)
            .reachedFrom(block[0], listed.lastParent());
      }
    }
  }

  @Override
  public int size() {
    return seen.size();
  }

  @Override
  public int head() {
    return head;
  }

  @Override
  public long state(int position) {
    return fresh[position - firstFresh];
  }

  @Override
  public boolean isGoal(int position) {
    return space.isGoal(state(position), listed.freshObject(position - firstFresh));
  }

  @Override
  public boolean contains(long state) {
    return seen.contains(state);
  }

  @Override
  public long[] pathTo(long state) {
    int position = seen.size() - 1;
    while (seen.state(position) != state) {
      position--;
    }
    return parents.pathTo(position, depth + 1);
  }
}
