package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/** A state table that finds a state's id, under which other columns keep what is known of it. */
public final class StateIds extends StateTable {
  /** By index: the id plus one, or zero. */
  private int @Nullable [] ids;

  /** An empty table. */
  public StateIds(Numbering numbering, Budget budget) {
    super(numbering, budget);
  }

  /** The id of a state that was there, or the complement of the id that it is now given. */
  public int add(long state) {
    if (ids == null) {
      return addHashed(state);
    }
    long index = numbering.index(state);
    int[] flat = holding(ids, state, index);
    int entry = flat[(int) index];
    if (entry != 0) {
      return entry - 1;
    }
    states.add(state);
    flat[(int) index] = size();
    return -size();
  }

  /** The state's id, or a negative number if it has none. */
  public int find(long state) {
    int[] flat = ids;
    if (flat == null) {
      return findHashed(state);
    }
    long index = numbering.index(state);
    return index >= 0 && index < flat.length ? flat[(int) index] - 1 : -1;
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
      flat = holding(flat, state(id), index);
      flat[(int) index] = id + 1;
    }
    ids = flat;
  }

  private int[] holding(int[] flat, long state, long index) {
    if (index >= 0 && index < flat.length) {
      return flat;
    }
    ids = budget.resize(flat, lengthToHold(state, index));
    return ids;
  }
}
