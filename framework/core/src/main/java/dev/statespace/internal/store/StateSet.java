package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/** A state table that only says whether it has a state: one bit each, when it is flat. */
public final class StateSet extends StateTable {
  private long @Nullable [] bits;

  /** An empty set. */
  public StateSet(Numbering numbering, Budget budget) {
    super(numbering, budget);
  }

  /** Appends a state if it is new, and says whether it was. */
  public boolean add(long state) {
    long[] flat = bits;
    if (flat == null) {
      return addHashed(state) < 0;
    }
    if (!mark(flat, state)) {
      return false;
    }
    states.add(state);
    return true;
  }

  /** Whether the state has been added. */
  public boolean contains(long state) {
    long[] flat = bits;
    return flat == null ? findHashed(state) >= 0 : isMarked(flat, state);
  }

  /**
   * A test that other threads may make while this one adds. Bits are only ever set, so a stale read
   * can miss a state but never invents one.
   */
  public boolean surelyContains(long state) {
    long[] flat = bits;
    return flat != null && isMarked(flat, state);
  }

  @Override
  long flatBytes(long indexes) {
    return indexes / Byte.SIZE;
  }

  @Override
  void flatten(long indexes) {
    bits = budget.resize(new long[0], indexes / Long.SIZE + 1);
    for (int id = 0; id < size(); id++) {
      mark(bits, state(id));
    }
  }

  private boolean isMarked(long[] flat, long state) {
    long index = numbering.index(state);
    return index >>> 6 < flat.length && (flat[(int) (index >>> 6)] & 1L << index) != 0;
  }

  private boolean mark(long[] flat, long state) {
    long index = numbering.index(state);
    long word = index >>> 6;
    if (word >= flat.length) {
      flat = budget.resize(flat, lengthToHold(state, word));
      bits = flat;
    }
    long before = flat[(int) word];
    if ((before & 1L << index) != 0) {
      return false;
    }
    flat[(int) word] = before | 1L << index;
    return true;
  }
}
