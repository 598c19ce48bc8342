package dev.statespace.internal.keys;

import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct state a {@code long} handle. The {@link FirstStates} are simply numbered;
 * after them, a handle is a {@link Coder}'s key. It belongs to one thread.
 */
public final class Interner {
  /** No state has this handle. */
  public static final long ABSENT = Coder.ABSENT;

  private final Budget budget;
  private final FirstStates first = new FirstStates();
  private @Nullable Keyed keyed;

  /**
   * What a larger search uses.
   *
   * @param floor the values that the first states stored, which are never let go
   */
  private record Keyed(
      Dictionaries dictionaries, Coder learner, Coder reader, Renaming renaming, int floor) {}

  /** An interner that has met no state. */
  public Interner(Budget budget) {
    this.budget = budget;
  }

  /** The handle that this state and all its equals have. */
  public long handleOf(Object state) {
    Keyed keys = keyed;
    return keys == null ? numberOf(state) : keys.renaming.handleOf(keys.learner.keyOf(state));
  }

  /** The same, but it stores nothing, and so may be {@link #ABSENT} for a state that is new. */
  public long find(Object state) {
    Keyed keys = keyed;
    return keys == null
        ? first.numberOf(state, false)
        : keys.renaming.handleOf(keys.reader.keyOf(state));
  }

  /** A {@link #find} for another thread, to call only while this one stores nothing. */
  public ToLongFunction<Object> newFinder() {
    Keyed keys = keyed;
    if (keys == null) {
      return state -> ABSENT;
    }
    Coder reader = new Coder(keys.dictionaries, false);
    return state -> keys.renaming.handleOf(reader.keyOf(state));
  }

  /** {@link #find} for an object of the caller's, who may have changed it since the last call. */
  public long findAfresh(Object state) {
    if (keyed != null) {
      keyed.reader.forget();
    }
    return find(state);
  }

  /** Throws if an object that it holds has changed, or if two of the first are equal after all. */
  public void requireUnchanged() {
    first.requireUnchanged();
    List<Object> states = new ArrayList<>();
    for (int number = 0; number < first.size(); number++) {
      states.add(first.get(number));
    }
    Records.requireAgreeingHashes(states);
    if (keyed != null) {
      keyed.dictionaries.requireUnchanged();
    }
  }

  /** Whether its keys are made from more than a state's numbers and constants. */
  public boolean readsParts() {
    return keyed != null && keyed.dictionaries.holdReferences;
  }

  /** The number of values stored. */
  public int mark() {
    return first.size() + (keyed == null ? 0 : keyed.dictionaries.size());
  }

  /** Lets go of the values that were stored after a {@link #mark}. */
  public void release(int mark) {
    Keyed keys = keyed;
    if (keys == null) {
      first.truncate(mark);
      return;
    }
    int size = Math.max(keys.floor, mark - first.size());
    if (size < keys.dictionaries.size()) {
      keys.dictionaries.truncate(size);
      keys.learner.forget();
      keys.reader.forget();
    }
  }

  /** The quick part of {@link #requireUnchanged}. */
  public void requireFirstUnchanged() {
    first.requireUnchanged();
  }

  private long numberOf(Object state) {
    int number = first.numberOf(state, true);
    if (number >= 0) {
      return number;
    }
    beginKeys(state);
    return handleOf(state);
  }

  private void beginKeys(Object sample) {
    Dictionaries dictionaries = new Dictionaries(Layout.like(sample), budget);
    Coder learner = new Coder(dictionaries, true);
    if (!learner.fits(sample)) {
      dictionaries = new Dictionaries(Layout.of(Shape.ANY), budget);
      learner = new Coder(dictionaries, true);
      learner.keyOf(sample);
    }
    first.requireUnchanged();
    long[] keys = new long[first.size()];
    Map<Long, Object> byKey = new HashMap<>();
    for (int number = 0; number < keys.length; number++) {
      Object state = first.get(number);
      keys[number] = learner.keyOf(state);
      Object twin = byKey.put(keys[number], state);
      if (twin != null) {
        throw Records.hashedApart(twin, state);
      }
    }
    Coder reader = new Coder(dictionaries, false);
    keyed = new Keyed(dictionaries, learner, reader, new Renaming(keys), dictionaries.size());
  }
}
