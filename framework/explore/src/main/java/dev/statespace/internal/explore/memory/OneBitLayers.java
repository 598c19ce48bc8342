package dev.statespace.internal.explore.memory;

import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The fast way for a dense problem: a bit for each seen state, and the last two layers in arrays. A
 * layer is a list of pages, which threads take one at a time and which later layers reuse.
 */
public final class OneBitLayers extends DenseLayers {
  private static final int PAGE_STATES = 1 << 13;

  private static final class Page {
    final long[] states;
    int size;

    Page(long[] states) {
      this.states = states;
    }
  }

  private final Deque<Page> spare = new ArrayDeque<>();
  private List<Page> deepest = List.of();
  private List<Page> growing = new ArrayList<>();

  /** Allocates the bits, charged to the budget. */
  public OneBitLayers(DenseProblem problem, Budget budget, Watch watch, int threads) {
    super(problem, budget, watch, threads);
  }

  @Override
  public List<Packed> deepest(int most) {
    Lowest<Packed> lowest = new Lowest<>(most);
    for (Page page : deepest) {
      for (int at = 0; at < page.size; at++) {
        Lowest.offerPacked(lowest, page.states[at]);
      }
    }
    return lowest.states();
  }

  @Override
  void promote() {
    spare.addAll(deepest);
    deepest = growing;
    growing = new ArrayList<>();
  }

  private synchronized Page emptyPage() {
    Page page = spare.isEmpty() ? new Page(budget.resize(new long[0], PAGE_STATES)) : spare.pop();
    page.size = 0;
    growing.add(page);
    return page;
  }

  @Override
  Share share(ChildBatch batch, AtomicLong nextPage) {
    return new Share(batch) {
      private final List<Page> filled = new ArrayList<>();

      @Override
      public boolean work() {
        int number = (int) nextPage.getAndIncrement();
        if (number >= deepest.size()) {
          return false;
        }
        Page page = deepest.get(number);
        for (int at = 0; at < page.size; ) {
          watch.check();
          at = fillBatch(page, at);
          keepNew();
        }
        return true;
      }

      /**
       * Expands states from a place in a page until the batch is full, and returns where it got.
       */
      private int fillBatch(Page page, int from) {
        int at = from;
        while (at < page.size && batch.size < ChildBatch.BATCH) {
          batch.addSuccessors(page.states[at++]);
        }
        return at;
      }

      @Override
      void keepNew() {
        batch.index();
        seen.claim(batch);
        for (int at = 0; at < batch.size; ) {
          if (kept % PAGE_STATES == 0) {
            filled.add(emptyPage());
          }
          Page page = filled.get(filled.size() - 1);
          int count = Math.min(batch.size - at, PAGE_STATES - page.size);
          System.arraycopy(batch.states, at, page.states, page.size, count);
          page.size += count;
          kept += count;
          at += count;
        }
        batch.size = 0;
      }
    };
  }
}
