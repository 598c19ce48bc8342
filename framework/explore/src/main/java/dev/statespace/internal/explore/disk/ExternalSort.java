package dev.statespace.internal.explore.disk;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Sorter;
import dev.statespace.internal.explore.layers.Union;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.explore.layers.WordExpander;
import dev.statespace.internal.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Expands a stream of states and sorts what comes out, in bounded memory. Each thread fills a
 * buffer of its own and writes it as a sorted run; its last buffer is merged straight from memory.
 */
final class ExternalSort {
  private static final int FEWEST_STATES = 16;

  /** Larger buffers save little merging. */
  private static final int MOST_WORDS = 1 << 24;

  private static final int PIECE_STATES = 1024;

  /**
   * What came out of the states.
   *
   * @param states sorted, without repeats; good until the next sort
   */
  record Sorted(Cursor states, long moves, long goals) {}

  private final Pile runs;
  private final Watch watch;
  private final int sourceWidth;
  private final List<Sorter> sorters = new ArrayList<>();

  /**
   * Prepares buffers that grow to at most {@code memory} bytes in all.
   *
   * @param sourceWidth the words in a state that goes in
   * @param width the words in what comes out
   */
  ExternalSort(
      StateFiles files, Watch watch, int sourceWidth, int width, long memory, int threads) {
    this.sourceWidth = sourceWidth;
    this.runs = new Pile(files);
    this.watch = watch;
    int capacity = (int) Math.min(MOST_WORDS, memory / threads / (2 * Long.BYTES)) / width;
    if (capacity < FEWEST_STATES) {
      throw new Stop(Limit.MEMORY, "the memory limit leaves no room to sort in");
    }
    for (int thread = 0; thread < threads; thread++) {
      sorters.add(new Sorter(width, capacity, run -> runs.add(files.writeTemporary(run, width))));
    }
  }

  /** Reads and closes a source of about {@code count} states. */
  Sorted expand(Cursor source, long count, Supplier<WordExpander> expanders) {
    discardRuns();
    List<Share> shares;
    try (source) {
      Dealer dealer = new Dealer(source);
      shares =
          Workers.runAll(
              LayerStore.threadsWorth(count, sorters.size()),
              number -> new Share(dealer, expanders.get(), sorters.get(number)));
    }
    List<Cursor> parts = new ArrayList<>(List.of(runs.open()));
    long moves = 0;
    long goals = 0;
    for (Share share : shares) {
      parts.addAll(share.lastRun);
      moves += share.expander.moves();
      goals += share.expander.goals();
    }
    return new Sorted(Union.of(parts), moves, goals);
  }

  /** Deletes the files behind the last result. */
  void discardRuns() {
    runs.close();
  }

  long bytes() {
    return sorters.stream().mapToLong(Sorter::bytes).sum();
  }

  /** Deals the source's states out in pieces. */
  private static final class Dealer {
    private final Cursor source;
    private boolean exhausted;

    Dealer(Cursor source) {
      this.source = source;
    }

    synchronized int fill(long[][] piece) {
      int size = 0;
      while (size < piece.length && !exhausted) {
        exhausted = !source.next();
        if (!exhausted) {
          long[] state = source.state();
          long[] copy = piece[size++];
          for (int word = 0; word < copy.length; word++) {
            copy[word] = state[word];
          }
        }
      }
      return size;
    }
  }

  private final class Share implements Workers.Task {
    private final Dealer dealer;
    private final WordExpander expander;
    private final Sorter sorter;
    private final long[][] piece = new long[PIECE_STATES][sourceWidth];
    private List<Cursor> lastRun = List.of();

    Share(Dealer dealer, WordExpander expander, Sorter sorter) {
      this.dealer = dealer;
      this.expander = expander;
      this.sorter = sorter;
    }

    @Override
    public boolean work() {
      int size = dealer.fill(piece);
      for (int at = 0; at < size; at++) {
        watch.checkAt(at);
        expander.expand(piece[at], sorter);
      }
      if (size == 0) {
        lastRun = List.of(sorter.drain());
      }
      return size > 0;
    }
  }
}
