package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Crew;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive states of a breadth-first layer, and the children that a helper found for them.
 *
 * <p>A handle that only means something in one thread's space travels as its state.
 */
final class Stretch<S extends State> {
  private final int start;
  private final Parcel<S> parents;
  private final Parcel<S> children;

  /** By parent: the children kept, and the children generated, before it. */
  private final int[] keptBefore;

  private final long[] generatedBefore;
  private boolean kept;
  private @Nullable Throwable failure;
  private volatile boolean done;

  Stretch(Space<S> space, StateSet queue, int start, int end) {
    this.start = start;
    parents = new Parcel<>();
    children = new Parcel<>();
    parents.handles = new long[end - start];
    for (int position = start; position < end; position++) {
      parents.add(space, queue.state(position));
    }
    keptBefore = new int[end - start + 1];
    generatedBefore = new long[end - start + 1];
  }

  int start() {
    return start;
  }

  int end() {
    return start + parents.size;
  }

  /** Notes that the search's own thread expands this stretch. */
  void keep() {
    kept = true;
  }

  boolean isKept() {
    return kept;
  }

  boolean isDone() {
    return done;
  }

  void fail(Throwable thrown) {
    failure = thrown;
    done = true;
  }

  /** Enqueues the children of the states at these positions. */
  void mergeInto(Layers layers, Space<S> space, int from, int to) {
    if (failure != null) {
      throw Crew.rethrow(failure);
    }
    for (int i = keptBefore[from - start]; i < keptBefore[to - start]; i++) {
      layers.enqueue(children.get(space, i));
    }
    layers.expanded += to - from;
    layers.generated += generatedBefore[to - start] - generatedBefore[from - start];
  }

  /** Handles on their way from one space to another. */
  private static final class Parcel<S extends State> {
    private long[] handles = {};
    private final List<@Nullable S> states = new ArrayList<>();
    private int size;

    void add(Space<S> space, long handle) {
      if (size == handles.length) {
        handles = Arrays.copyOf(handles, 2 * size + 1024);
      }
      if (!space.isPortable(handle)) {
        while (states.size() < size) {
          states.add(null);
        }
        states.add(space.stateOf(handle));
      }
      handles[size++] = handle;
    }

    long get(Space<S> space, int index) {
      S state = index < states.size() ? states.get(index) : null;
      return state == null ? handles[index] : space.handleOf(state);
    }
  }

  /** A helper's expander, which drops the children that have surely been seen. */
  static final class Worker<S extends State> extends Expander {
    private final Space<S> ownSpace;
    private final StateSet seen;
    private Parcel<S> output = new Parcel<>();

    Worker(Space<S> space, StateSet seen, StepCosts stepCosts) {
      super(space, false, stepCosts);
      ownSpace = space;
      this.seen = seen;
    }

    void expand(Stretch<S> stretch) {
      output = stretch.children;
      generated = 0;
      for (int i = 0; i < stretch.parents.size; i++) {
        expand(stretch.parents.get(ownSpace, i));
        stretch.keptBefore[i + 1] = output.size;
        stretch.generatedBefore[i + 1] = generated;
      }
      ownSpace.release(0);
      stretch.done = true;
    }

    @Override
    void accept(long state, int move, long cost) {
      generated++;
      if (!(space.isPortable(state) && seen.surelyContains(state))) {
        output.add(ownSpace, state);
      }
    }
  }
}
