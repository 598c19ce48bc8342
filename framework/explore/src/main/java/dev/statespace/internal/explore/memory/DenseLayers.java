package dev.statespace.internal.explore.memory;

import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.support.Workers;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** What the two dense ways share: a bit for each state that has been seen. */
abstract class DenseLayers implements LayerStore<Packed> {
  final DenseProblem problem;
  final Budget budget;
  final Watch watch;
  final Bits seen;
  private final int threads;
  private long deepestStates;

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

  /** A thread's share of the next layer. Other threads take from the same count of pieces. */
  abstract Share share(ChildBatch batch, AtomicLong nextPiece);

  /** Makes the states that the shares kept the deepest layer. */
  abstract void promote();

  @Override
  public final long begin() {
    Share share = share(batchFor(0), new AtomicLong());
    share.batch.addStarts();
    share.keepNew();
    return adopt(List.of(share)).states();
  }

  @Override
  public final Layer advance() {
    int size = LayerStore.threadsWorth(deepestStates, threads);
    AtomicLong nextPiece = new AtomicLong();
    return adopt(Workers.runAll(size, hand -> share(batchFor(hand), nextPiece)));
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

  private Layer adopt(List<Share> shares) {
    Layer layer = Layer.NOTHING;
    for (Share share : shares) {
      layer = layer.plus(new Layer(share.kept, share.batch.moves, share.batch.goals));
    }
    if (layer.states() > 0) {
      promote();
      deepestStates = layer.states();
    }
    return layer;
  }

  /** One thread's part in expanding a layer. */
  abstract static class Share implements Workers.Task {
    final ChildBatch batch;
    long kept;

    Share(ChildBatch batch) {
      this.batch = batch;
    }

    /** Moves the batch's new states to the layer being made. */
    abstract void keepNew();
  }
}
