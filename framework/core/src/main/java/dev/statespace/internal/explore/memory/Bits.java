package dev.statespace.internal.explore.memory;

import dev.statespace.internal.store.Budget;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * One bit for each index of a dense problem.
 *
 * <p>It is probed a batch at a time and without branches. Whether a state is new cannot be
 * predicted, and a loop that never asks lets the processor wait for many cache misses at once.
 */
final class Bits {
  /** Loaded only by a search on several threads, since a handle is slow to start. */
  private static final class Atomic {
    static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
  }

  final long[] words;

  Bits(long size, Budget budget) {
    words = budget.resize(new long[0], size / Long.SIZE + 1);
  }

  /** The index of the lowest of some bits of a word. */
  static long lowestIndex(int word, long bits) {
    return (long) word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  boolean has(long index) {
    return (words[(int) (index >>> 6)] >>> index & 1) != 0;
  }

  void clear(long index) {
    words[(int) (index >>> 6)] &= ~(1L << index);
  }

  /** Drops from a batch the states whose bits are set. */
  void dropPresent(Children batch) {
    long[] states = batch.states;
    long[] indexes = batch.indexes;
    int kept = 0;
    for (int at = 0, size = batch.size; at < size; at++) {
      long index = indexes[at];
      indexes[kept] = index;
      states[kept] = states[at];
      kept += (int) (~words[(int) (index >>> 6)] >>> index) & 1;
    }
    batch.size = kept;
  }

  /**
   * Sets the bits of a batch, and keeps at its front the states whose bits were clear. Its indexes
   * are spent.
   *
   * @param shared whether other threads do the same; exactly one of them then keeps each state
   */
  void claim(Children batch, boolean shared) {
    if (shared) {
      // Most children are known, and a plain read finds that far faster than an atomic write.
      dropPresent(batch);
      batch.size = claimAtomically(batch.states, batch.indexes, batch.size);
    } else {
      batch.size = claimAlone(batch.states, batch.indexes, batch.size);
    }
  }

  private int claimAlone(long[] states, long[] indexes, int size) {
    int kept = 0;
    for (int at = 0; at < size; at++) {
      long index = indexes[at];
      long before = words[(int) (index >>> 6)];
      words[(int) (index >>> 6)] = before | 1L << index;
      states[kept] = states[at];
      kept += (int) (~before >>> index) & 1;
    }
    return kept;
  }

  private int claimAtomically(long[] states, long[] indexes, int size) {
    int kept = 0;
    for (int at = 0; at < size; at++) {
      long index = indexes[at];
      long before = (long) Atomic.WORD.getAndBitwiseOr(words, (int) (index >>> 6), 1L << index);
      states[kept] = states[at];
      kept += (int) (~before >>> index) & 1;
    }
    return kept;
  }
}
