package dev.statespace.internal.store;

import java.util.Objects;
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
    long index = numbering.index(state);
    if (index >>> 6 >= flat.length) {
      makeRoomFor(flat, state, index);
      return add(state);
    }
    boolean isNew = mark(flat, index) != 0;
    if (isNew) {
      states.add(state);
    }
    return isNew;
  }

  /** Appends the new states of a range, moves them to its front, and gives where they end. */
  public int addAll(long[] candidates, int from, int to) {
    long[] flat = bits;
    if (flat != null) {
      return addAllFlat(flat, candidates, from, to);
    }
    prefetch(candidates, from, to);
    return addEach(candidates, from, from, to);
  }

  private int addEach(long[] candidates, int kept, int from, int to) {
    int end = kept;
    for (int i = from; i < to; i++) {
      if (add(candidates[i])) {
        candidates[end++] = candidates[i];
      }
    }
    return end;
  }

  /** Whether a state is new is a coin toss, so this loop does not branch on it. */
  private int addAllFlat(long[] flat, long[] candidates, int from, int to) {
    int end = from;
    int next = from;
    for (; next < to; next++) {
      long state = candidates[next];
      long index = numbering.index(state);
      if (index >>> 6 >= flat.length) {
        break;
      }
      candidates[end] = state;
      end += mark(flat, index);
    }
    states.addAll(candidates, from, end);
    return addEach(candidates, end, next, to);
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
    return flat == null ? findHashed(state) >= 0 : bitOf(flat, state) != 0;
  }

  /**
   * Copies the candidates that may be new, and counts those kept among the first 1, 2 and so on.
   * Other threads may call it while this one adds: bits are only ever set, so a stale read can miss
   * a state but never invents one.
   */
  public void dropSurelyContained(long[] candidates, int count, long[] kept, int[] keptOfFirst) {
    long[] flat = flatBits();
    int end = 0;
    for (int i = 0; i < count; i++) {
      long state = candidates[i];
      kept[end] = state;
      end += flat == null ? 1 : 1 - bitOf(flat, state);
      keptOfFirst[i + 1] = end;
    }
  }

  @Override
  long flatBytes(long indexes) {
    return indexes / Byte.SIZE;
  }

  @Override
  void flatten(long indexes) {
    long[] flat = budget.resize(new long[0], indexes / Long.SIZE + 1);
    for (int id = 0; id < size(); id++) {
      long index = numbering.index(state(id));
      if (index >>> 6 >= flat.length) {
        flat = budget.resize(flat, lengthToHold(state(id), index >>> 6));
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

  private void makeRoomFor(long[] flat, long state, long index) {
    if (isGuessing()) {
      guessAgainFor(state);
    } else {
      bits = budget.resize(flat, lengthToHold(state, index >>> 6));
    }
  }

  private int bitOf(long[] flat, long state) {
    long index = numbering.index(state);
    return index >>> 6 < flat.length ? (int) (flat[(int) (index >>> 6)] >>> index) & 1 : 0;
  }

  /** Sets a bit, and gives 1 if it was clear. */
  private static int mark(long[] flat, long index) {
    long before = flat[(int) (index >>> 6)];
    flat[(int) (index >>> 6)] = before | 1L << index;
    return (int) (~before >>> index) & 1;
  }
}
