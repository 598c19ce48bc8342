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
    boolean isNew = mark(flat, state) != 0;
    if (isNew) {
      states.add(state);
    }
    return isNew;
  }

  /** Appends the new states of a range, moves them to its front, and gives where they end. */
  public int addAll(long[] candidates, int from, int to) {
    return bits == null ? addAllHashed(candidates, from, to) : addAllFlat(candidates, from, to);
  }

  private int addAllHashed(long[] candidates, int from, int to) {
    prefetch(candidates, from, to);
    int end = from;
    for (int i = from; i < to; i++) {
      if (add(candidates[i])) {
        candidates[end++] = candidates[i];
      }
    }
    return end;
  }

  /** Whether a state is new is a coin toss, so this loop does not branch on it. */
  private int addAllFlat(long[] candidates, int from, int to) {
    int end = from;
    for (int i = from; i < to; i++) {
      long state = candidates[i];
      candidates[end] = state;
      end += mark(Objects.requireNonNull(bits), state);
    }
    states.addAll(candidates, from, end);
    return end;
  }

  /** The flat array, once there is one, for a caller that marks states itself. */
  public long @Nullable [] flatBits() {
    return bits;
  }

  /** Appends states whose bits the caller has just set. */
  public void appendMarked(long[] marked, int count) {
    states.addAll(marked, 0, count);
  }

  /** Whether the state has been added. */
  public boolean contains(long state) {
    long[] flat = bits;
    return flat == null ? findHashed(state) >= 0 : bitOf(flat, state) != 0;
  }

  /**
   * Moves the candidates that may be new to the front, and gives the number kept among the first 0,
   * 1, 2 and so on. Other threads may call it while this one adds: bits are only ever set, so a
   * stale read can miss a state but never invents one.
   */
  public int[] dropSurelyContained(long[] candidates, int count) {
    long[] flat = numbering.indexSize() > 0 ? bits : null;
    int[] kept = new int[count + 1];
    int end = 0;
    for (int i = 0; i < count; i++) {
      long state = candidates[i];
      candidates[end] = state;
      end += flat == null ? 1 : 1 - bitOf(flat, state);
      kept[i + 1] = end;
    }
    return kept;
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

  private int bitOf(long[] flat, long state) {
    long index = numbering.index(state);
    return index >>> 6 < flat.length ? (int) (flat[(int) (index >>> 6)] >>> index) & 1 : 0;
  }

  /** Sets a state's bit, and gives 1 if it was clear. */
  private int mark(long[] flat, long state) {
    long index = numbering.index(state);
    long word = index >>> 6;
    if (word >= flat.length) {
      flat = budget.resize(flat, lengthToHold(state, word));
      bits = flat;
    }
    long before = flat[(int) word];
    flat[(int) word] = before | 1L << index;
    return (int) (~before >>> index) & 1;
  }
}
