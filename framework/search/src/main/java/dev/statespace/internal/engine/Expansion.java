package dev.statespace.internal.engine;

import dev.statespace.packed.DenseProblem;

/** A way to expand a block of a breadth-first queue. */
interface Expansion {
  /** The most states in a block. */
  int BLOCK = 256;

  /** What a {@link DenseExpansion} works on. The JIT trusts a record's fields never to change. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Dense(DenseProblem problem, long[] bits, boolean sifts) {}

  /** Lists the moves of some of the block's states. It gives where it got to: a check ends it. */
  int expand(long[] block, int from, int to);

  /** Queues the new states of the whole block, and gives an array that begins with them. */
  long[] store(Parents parents, int firstParent, int count);
}
