package dev.statespace.internal.store;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state table that only says whether it has a state: one bit each, when it is flat. */
public final class StateSet extends StateTable {
  /** High, so that the JIT has not yet compiled the rules for the hashed form when it ends. */
  private static final long EARNED_BYTES_A_STATE = 4096;

  /** An array beyond the caches gains little over hashing, so it must be better filled. */
  private static final long CACHED_BYTES = 32 << 20;

  private static final long UNCACHED_BYTES_A_STATE = 64;

  /** An index that nobody promised to be dense may cost little more than the slots it replaces. */
  private static final long GUESSED_BYTES_A_STATE = 16;

  private final LongColumn states;
  private long @Nullable [] bits;

  /** An empty set. */
  public StateSet(Numbering numbering, Budget budget) {
    this(numbering, new LongColumn(budget), budget);
  }

  private StateSet(Numbering numbering, LongColumn states, Budget budget) {
    super(numbering, states, budget);
    this.states = states;
  }

  /** Appends a state if it is new, and says whether it was. */
  public boolean add(long state) {
    long[] flat = bits;
    if (flat == null) {
      return addHashed(state) < 0;
    }
    long index = numbering.index(state);
    if (index >>> 6 >= flat.length) {
      makeRoomFor(state);
      return add(state);
    }
    boolean isNew = mark(flat, index) != 0;
    if (isNew) {
      states.add(state);
    }
    return isNew;
  }

  /**
   * Appends the new ones among the first candidates, moves them to the front, and counts them.
   *
   * @param places receives the place that each of them had
   */
  public int addAll(long[] candidates, int count, int[] places) {
    long[] flat = bits;
    int kept = 0;
    int next = 0;
    if (flat == null) {
      prefetchSlots(candidates, count);
    } else {
      // Whether a state is new is a coin toss, so this loop does not branch on it.
      for (; next < count; next++) {
        long state = candidates[next];
        long index = numbering.index(state);
        if (index >>> 6 >= flat.length) {
          break;
        }
        candidates[kept] = state;
        places[kept] = next;
        kept += mark(flat, index);
      }
      states.addAll(candidates, 0, kept);
    }
    for (; next < count; next++) {
      if (add(candidates[next])) {
        places[kept] = next;
        candidates[kept++] = candidates[next];
      }
    }
    return kept;
  }

  /** Copies the states at these positions to the front of an array. */
  public void copyStates(int from, int to, long[] target) {
    states.copy(from, to, target);
  }

  /** The flat array of the declared index, once there is one, for a caller that marks it itself. */
  public long @Nullable [] flatBits() {
    return declared.indexSize() > 0 ? bits : null;
  }

  /** Appends states whose bits the caller has just set. */
  public void appendMarked(long[] marked, int count) {
    states.addAll(marked, 0, count);
  }

  /** Lets go of the order of the states in a range, though they stay in the set. */
  public void forget(int from, int to) {
    if (flatBits() != null) {
      states.recycle(from, to);
    }
  }

  /** Whether the state has been added. */
  public boolean contains(long state) {
    long[] flat = bits;
    if (flat == null) {
      return findHashed(state) >= 0;
    }
    long index = numbering.index(state);
    return index >>> 6 < flat.length && (flat[(int) (index >>> 6)] >>> index & 1) != 0;
  }

  @Override
  boolean hasEarned(Numbering dense, long affordable) {
    long whileCached = Math.min(CACHED_BYTES, EARNED_BYTES_A_STATE * size());
    long earned =
        dense instanceof BitWindows
            ? GUESSED_BYTES_A_STATE * size()
            : Math.max(whileCached, UNCACHED_BYTES_A_STATE * size());
    return dense.indexSize() / Byte.SIZE <= Math.min(affordable, earned);
  }

  @Override
  void flatten() {
    long[] flat = budget.resize(new long[0], numbering.indexSize() / Long.SIZE + 1);
    for (int id = 0; id < size(); id++) {
      long index = numbering.index(state(id));
      if (index >>> 6 >= flat.length) {
        throw numbering.outOfRange(state(id));
      }
      mark(flat, index);
    }
    bits = flat;
  }

  @Override
  void discardFlat() {
    budget.resize(Objects.requireNonNull(bits), 0);
    bits = null;
  }

  /** Sets a bit, and gives 1 if it was clear. */
  private static int mark(long[] flat, long index) {
    long before = flat[(int) (index >>> 6)];
    flat[(int) (index >>> 6)] = before | 1L << index;
    return (int) (~before >>> index) & 1;
  }
}
