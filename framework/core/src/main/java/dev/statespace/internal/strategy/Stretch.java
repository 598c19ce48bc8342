package dev.statespace.internal.strategy;

import dev.statespace.State;
import dev.statespace.internal.engine.Crew;
import dev.statespace.internal.engine.Run;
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

  private final int[] generatedBefore;
  private boolean kept;
  private @Nullable Throwable failure;
  private volatile boolean done;

  Stretch(Space<S> space, StateSet queue, int start, int end) {
    this.start = start;
    parents = new Parcel<>();
    children = new Parcel<>();
    long[] handles = new long[end - start];
    for (int i = 0; i < handles.length; i++) {
      handles[i] = queue.state(start + i);
    }
    parents.fill(space, handles);
    keptBefore = new int[end - start + 1];
    generatedBefore = new int[end - start + 1];
  }

  int start() {
    return start;
  }

  int end() {
    return start + parents.handles.length;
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
    int first = keptBefore[from - start];
    int end = keptBefore[to - start];
    for (int i = first; i < Math.min(end, children.states.size()); i++) {
      children.handles[i] = children.get(space, i);
    }
    layers.enqueueChildren(from, children.handles, first, end);
    layers.expanded += to - from;
    layers.generated += generatedBefore[to - start] - generatedBefore[from - start];
  }

  /** Handles on their way from one space to another. */
  private static final class Parcel<S extends State> {
    private long[] handles = {};
    private final List<@Nullable S> states = new ArrayList<>();

    void fill(Space<S> space, long[] contents) {
      handles = contents;
      for (int i = 0; i < contents.length; i++) {
        if (!space.isPortable(contents[i])) {
          while (states.size() < i) {
            states.add(null);
          }
          states.add(space.stateOf(contents[i]));
        }
      }
    }

    long get(Space<S> space, int index) {
      S state = index < states.size() ? states.get(index) : null;
      return state == null ? handles[index] : space.handleOf(state);
    }
  }

  /** A helper's means of expanding a stretch. It drops the children that have surely been seen. */
  static final class Worker<S extends State> {
    private final Space<S> space;
    private final StateSet seen;
    private final Children found;

    Worker(Run<S> run, StateSet seen, StepCosts stepCosts) {
      this.seen = seen;
      space = run.newSpace();
      found = new Children(space, false, stepCosts, run.budget());
    }

    void expand(Stretch<S> stretch) {
      int parents = stretch.parents.handles.length;
      found.clear();
      for (int i = 0; i < parents; i++) {
        found.expand(stretch.parents.get(space, i));
        stretch.generatedBefore[i + 1] = found.size();
      }
      long[] states = found.states();
      int[] keptOfFirst = seen.dropSurelyContained(states, found.size());
      for (int i = 1; i <= parents; i++) {
        stretch.keptBefore[i] = keptOfFirst[stretch.generatedBefore[i]];
      }
      stretch.children.fill(space, Arrays.copyOf(states, stretch.keptBefore[parents]));
      space.release(0);
      stretch.done = true;
    }
  }
}
