package dev.statespace.internal.store;

import dev.statespace.internal.Hashing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state table that finds a state's id, under which other columns keep what is known of it. */
public final class StateIds extends StateTable {
  /** No budget counts a spare array, so one may be only this part of the limit. */
  private static final int SPARES_IN_THE_LIMIT = 16;

  /** No array is longer, so an id added to this does not overflow. */
  private static final int HIGHEST_BASE = (1 << 30) - 1;

  /** By index: the id plus {@link #base}. Anything less was left by an earlier search. */
  private int @Nullable [] ids;

  private int base = 1;

  /** An empty table. It is flat from the start if an earlier search left an array that fits. */
  public StateIds(Numbering numbering, Budget budget) {
    super(numbering, budget);
    long indexes = numbering.indexSize();
    Spares.Used spare = indexes > 0 ? budget.spares().take(indexes) : null;
    if (spare != null && flatBytes(indexes) <= budget.available() / 2) {
      budget.charge(flatBytes(indexes));
      ids = spare.entries;
      base = spare.highest + 1;
      budget.whenReleased(new Bequest());
    }
  }

  /** The id of a state that was there, or the complement of the id that it is now given. */
  public int add(long state) {
    int[] flat = ids;
    if (flat == null) {
      return addHashed(state);
    }
    long index = numbering.index(state);
    if (index < 0 || index >= flat.length) {
      makeRoomFor(flat, state, index);
      return add(state);
    }
    int id = flat[(int) index] - base;
    if (id >= 0) {
      return id;
    }
    id = size();
    states.add(state);
    flat[(int) index] = id + base;
    return ~id;
  }

  /** The state's id, or a negative number if it has none. */
  public int find(long state) {
    int[] flat = ids;
    return flat == null ? findHashed(state) : findFlat(flat, state);
  }

  /**
   * The state's id if that is quick to find, and otherwise a negative number. It then starts to
   * fetch the slot, so that a later {@link #add} need not wait for it.
   */
  public int glance(long state) {
    int[] flat = ids;
    if (flat != null) {
      return findFlat(flat, state);
    }
    prefetched += firstSlot((int) Hashing.of(state));
    return -1;
  }

  private int findFlat(int[] flat, long state) {
    long index = numbering.index(state);
    return index >= 0 && index < flat.length ? flat[(int) index] - base : -1;
  }

  @Override
  long flatBytes(long indexes) {
    return Math.min(indexes, Long.MAX_VALUE / Integer.BYTES) * Integer.BYTES;
  }

  @Override
  void flatten(long indexes) {
    int[] flat = budget.resize(new int[0], indexes);
    for (int id = 0; id < size(); id++) {
      long index = numbering.index(state(id));
      if (index < 0 || index >= flat.length) {
        flat = budget.resize(flat, lengthToHold(state(id), index));
      }
      flat[(int) index] = id + base;
    }
    ids = flat;
    if (declared.indexSize() > 0 && flatBytes(indexes) <= budget.limit() / SPARES_IN_THE_LIMIT) {
      budget.whenReleased(new Bequest());
    }
  }

  @Override
  void discardFlat() {
    budget.resize(Objects.requireNonNull(ids), 0);
    ids = null;
  }

  private void makeRoomFor(int[] flat, long state, long index) {
    if (isGuessing()) {
      guessAgainFor(state);
    } else {
      ids = budget.resize(flat, lengthToHold(state, index));
    }
  }

  /** Leaves the flat array to a later search. */
  private final class Bequest implements Runnable {
    @Override
    public void run() {
      long highest = (long) base + size();
      if (highest < HIGHEST_BASE) {
        budget.spares().leave(new Spares.Used(Objects.requireNonNull(ids), (int) highest));
      }
      ids = null;
      discardSlots();
    }
  }
}
