package dev.statespace.internal.space;

import static java.util.Objects.requireNonNull;

import dev.statespace.Heuristic;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.internal.keys.Interner;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.PackedHeuristic;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The space of a problem that has only objects, whose handles come from an {@link Interner}. */
public final class ObjectSpace<S extends State> extends Space<S> {
  /** Between these counts each expanded state is checked for a change, and then one in a period. */
  private static final int FIRST_CHECKED = 64;

  private static final int LAST_CHECKED = 4096;
  private static final int CHECK_PERIOD = 64;

  private final Interner interner;
  private final Audit<S> audit;
  private long expansions;
  private boolean played;

  ObjectSpace(Audit<S> audit, Budget budget) {
    super(audit.rules);
    this.audit = audit;
    interner = new Interner(budget);
  }

  @Override
  public boolean hasObjects() {
    return true;
  }

  @Override
  public boolean objectsHaveParts() {
    return interner.readsParts();
  }

  @Override
  public Object objectOf(S state) {
    return rules.objectOf(state);
  }

  @Override
  public long handleOf(S state) {
    try {
      return interner.handleOf(rules.keyOf(objectOf(state)));
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "equals or hashCode", state, thrown);
    }
  }

  @Override
  public long find(S state) {
    return interner.findAfresh(rules.keyOf(objectOf(state)));
  }

  @Override
  public S stateOf(long handle, @Nullable Object object) {
    return rules.stateOf(requireNonNull(object));
  }

  @Override
  public int mark() {
    return interner.mark();
  }

  @Override
  public void release(int mark) {
    interner.release(mark);
  }

  @Override
  public void requireUnchanged() {
    interner.requireUnchanged();
  }

  @Override
  public boolean isGoal(long handle, @Nullable Object object) {
    return rules.isGoal(requireNonNull(object));
  }

  @Override
  public void list(long handle, @Nullable Object object, boolean backward, ChildList children) {
    list(handle, requireNonNull(object), backward, children, true);
  }

  /** Lists the moves out of a state without handles, for a caller that wants few of them. */
  public void listObjects(long handle, Object object, ChildList children) {
    list(handle, object, false, children, false);
  }

  /** Whether two objects would have one handle. */
  public boolean areSame(Object one, Object other) {
    try {
      return rules.keyOf(one).equals(rules.keyOf(other));
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "equals or hashCode", rules.stateOf(one), thrown);
    }
  }

  private void list(
      long handle, Object parent, boolean backward, ChildList children, boolean withHandles) {
    int first = children.size();
    rules.list(parent, backward, children);
    try {
      long[] handles = children.states;
      for (int child = first; withHandles && child < children.size(); child++) {
        handles[child] = interner.handleOf(rules.keyOf(children.made(child)));
      }
      if (++expansions < LAST_CHECKED || expansions % CHECK_PERIOD == 0) {
        check(handle, parent, backward, children, first);
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "equals or hashCode", rules.stateOf(parent), thrown);
    }
  }

  @Override
  public Lister newLister(boolean backward) {
    ToLongFunction<Object> finder = interner.newFinder();
    return (handle, object, children) -> {
      int first = children.size();
      rules.list(requireNonNull(object), backward, children);
      for (int child = first; child < children.size(); child++) {
        children.states[child] = finder.applyAsLong(rules.keyOf(children.made(child)));
      }
    };
  }

  @Override
  public void adopt(long handle, @Nullable Object object, ChildList children, int first) {
    for (int child = first; child < children.size(); child++) {
      if (children.states[child] == ABSENT) {
        children.states[child] = interner.handleOf(rules.keyOf(children.made(child)));
      }
    }
    if (++expansions % CHECK_PERIOD == 0
        && interner.find(rules.keyOf(requireNonNull(object))) != handle) {
      throw Records.changed(object);
    }
  }

  private void check(long handle, Object parent, boolean backward, ChildList children, int first) {
    if (expansions >= FIRST_CHECKED && interner.find(rules.keyOf(parent)) != handle) {
      throw Records.changed(parent);
    }
    audit.note(expansions, parent, backward, children, first);
  }

  @Override
  @Nullable PackedHeuristic onHandles(Heuristic<S> heuristic) {
    return null;
  }

  @Override
  public List<S> pathOf(long[] head, Space<S> other, long[] tail) {
    return play(head, (ObjectSpace<S>) other, tail, null);
  }

  @Override
  public Playback<S> play(long[] handles, int @Nullable [] ranks) {
    return play(handles, this, new long[0], ranks);
  }

  private Playback<S> play(long[] head, ObjectSpace<S> other, long[] tail, int @Nullable [] ranks) {
    Playback.Trail trail =
        new Playback.Trail() {
          @Override
          public boolean passes(int step, Object object) {
            return step < head.length
                ? interner.find(rules.keyOf(object)) == head[step]
                : other.interner.find(rules.keyOf(object)) == tail[step - head.length];
          }
        };
    try {
      if (!played) {
        played = true;
        interner.requireFirstUnchanged();
      }
      return new Playback<>(rules, head.length + tail.length, trail, ranks);
    } catch (ProblemException unplayable) {
      // A slip that the audit knows is a better thing to be told of.
      audit.run(this, false);
      throw unplayable;
    }
  }

  @Override
  public long translate(Space<S> other, long handle, @Nullable Object object) {
    return interner.find(rules.keyOf(requireNonNull(object)));
  }
}
