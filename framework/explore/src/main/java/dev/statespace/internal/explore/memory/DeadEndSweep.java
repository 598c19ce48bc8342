package dev.statespace.internal.explore.memory;

import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.packed.DenseProblem;

/**
 * Finds the solvable states of a dense problem with no memory beyond its bits.
 *
 * <p>The bits begin as the reachable states. A state is cleared when it is a goal or has a cleared
 * successor, and sweeps go on until one clears nothing; the dead ends remain. Sweeps run up and
 * down in turn, and each clearing spreads at once along predecessors if the problem has them, so
 * few are needed.
 */
final class DeadEndSweep {
  private final Bits unsolved;
  private final Watch watch;
  private final ChildBatch batch;

  /** Cleared states whose predecessors are due. The next sweep catches up on any that overflow. */
  private final long[] pending = new long[1 << 12];

  private long solvable;
  private long steps;

  private DeadEndSweep(DenseProblem problem, Bits reachable, Watch watch) {
    this.unsolved = reachable;
    this.watch = watch;
    this.batch = new ChildBatch(problem);
  }

  /** Counts the reachable states that can reach a goal, and clears their bits. */
  static long countSolvable(DenseProblem problem, Bits reachable, Watch watch) {
    DeadEndSweep sweeps = new DeadEndSweep(problem, reachable, watch);
    long before = -1;
    for (boolean upward = true; sweeps.solvable > before; upward = !upward) {
      before = sweeps.solvable;
      sweeps.sweep(upward);
    }
    return sweeps.solvable;
  }

  private void sweep(boolean upward) {
    long[] words = unsolved.words;
    for (int step = 0; step < words.length; step++) {
      int word = upward ? step : words.length - 1 - step;
      for (long rest = words[word]; rest != 0; rest &= words[word]) {
        long bit = upward ? Long.lowestOneBit(rest) : Long.highestOneBit(rest);
        rest ^= bit;
        long index = Bits.lowestIndex(word, bit);
        long state = batch.stateAt(index);
        if (leadsToSolvable(state)) {
          clearWithAncestors(state, index);
        }
      }
    }
  }

  private boolean leadsToSolvable(long state) {
    watch.checkAt(++steps);
    batch.reset().addSuccessors(state);
    batch.index();
    unsolved.dropPresent(batch);
    return batch.goals > 0 || batch.size > 0;
  }

  private void clearWithAncestors(long state, long index) {
    unsolved.clear(index);
    solvable++;
    pending[0] = state;
    for (int size = 1; size > 0; ) {
      watch.checkAt(++steps);
      batch.reset().addPredecessors(pending[--size]);
      batch.index();
      for (int at = 0; at < batch.size && size < pending.length; at++) {
        if (unsolved.has(batch.indexes[at])) {
          unsolved.clear(batch.indexes[at]);
          solvable++;
          pending[size++] = batch.states[at];
        }
      }
    }
  }
}
