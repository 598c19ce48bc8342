package dev.statespace.internal.explore.memory;

import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;

/** What the two dense ways share: a bit for each state that has been seen. */
abstract class DenseLayers implements LayerStore<Packed> {
  final DenseProblem problem;
  final Budget budget;
  final Watch watch;
  final int threads;
  final Bits seen;

  /** The calling thread's batch, kept so that a deep, narrow space allocates none per layer. */
  private final ChildBatch firstBatch;

  DenseLayers(DenseProblem problem, Budget budget, Watch watch, int threads) {
    this.problem = problem;
    this.budget = budget;
    this.watch = watch;
    this.threads = threads;
    this.seen = new Bits(problem.indexSize(), budget);
    this.firstBatch = new ChildBatch(problem);
  }

  @Override
  public final long countSolvable() {
    return DeadEndSweep.countSolvable(problem, seen, watch);
  }

  @Override
  public final long peakBytes() {
    return budget.peak();
  }

  /** An empty batch for the hand with this number. */
  final ChildBatch batchFor(int hand) {
    return hand == 0 ? firstBatch.reset() : new ChildBatch(problem);
  }
}
