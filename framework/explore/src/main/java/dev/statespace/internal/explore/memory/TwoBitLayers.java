package dev.statespace.internal.explore.memory;

import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The lean way for a dense problem: two bits for each index, and a scan of them for each layer.
 *
 * <p>A state that is seen and open is in the deepest layer, and one that is open but not seen is in
 * the layer being made. The seen bits change only between layers, so threads can read them freely.
 */
public final class TwoBitLayers extends DenseLayers {
  private static final int PIECE_WORDS = 1 << 10;

  private final Bits open;

  /** Allocates the bits, charged to the budget. */
  public TwoBitLayers(DenseProblem problem, Budget budget, Watch watch, int threads) {
    super(problem, budget, watch, threads);
    open = new Bits(problem.indexSize(), budget);
  }

  @Override
  public List<Packed> deepest(int most) {
    Lowest<Packed> lowest = new Lowest<>(most);
    ChildBatch batch = batchFor(0);
    for (int word = 0; word < open.words.length; word++) {
      for (long rest = deepestIn(word); rest != 0; rest &= rest - 1) {
        Lowest.offerPacked(lowest, batch.stateAt(Bits.lowestIndex(word, rest)));
      }
    }
    return lowest.states();
  }

  private long deepestIn(int word) {
    return seen.words[word] & open.words[word];
  }

  @Override
  void promote() {
    for (int word = 0; word < open.words.length; word++) {
      open.words[word] &= ~seen.words[word];
      seen.words[word] |= open.words[word];
    }
  }

  @Override
  Share share(ChildBatch batch, AtomicLong nextWord) {
    return new Share(batch) {

      @Override
      public boolean work() {
        long first = nextWord.getAndAdd(PIECE_WORDS);
        if (first >= open.words.length) {
          return false;
        }
        int end = (int) Math.min(first + PIECE_WORDS, open.words.length);
        for (int word = (int) first; word < end; word++) {
          for (long rest = deepestIn(word); rest != 0; rest &= rest - 1) {
            batch.addSuccessors(batch.stateAt(Bits.lowestIndex(word, rest)));
            if (batch.size >= ChildBatch.BATCH) {
              keepNew();
            }
          }
        }
        keepNew();
        return true;
      }

      @Override
      void keepNew() {
        watch.check();
        batch.index();
        seen.dropPresent(batch);
        open.claim(batch);
        kept += batch.size;
        batch.size = 0;
      }
    };
  }
}
