package dev.statespace.internal.explore.memory;

import dev.statespace.internal.store.Budget;

/**
 * One bit for each index of a dense problem.
 *
 * <p>It is probed a batch at a time and without branches. Whether a state is new cannot be
 * predicted, and a loop that never asks lets the processor wait for many cache misses at once.
 */
final class Bits {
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
  void dropPresent(ChildBatch batch) {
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
   * are spent. If several threads do this, exactly one keeps each state.
   */
  void claim(ChildBatch batch) {
    // Most children are known. Reading first takes no lock, and dirties no cache line for them.
    dropPresent(batch);
    batch.size = claim(batch.states, batch.indexes, batch.size);
  }

  /** One lock for a batch costs less than an atomic write for each of its states. */
  private synchronized int claim(long[] states, long[] indexes, int size) {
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
}
