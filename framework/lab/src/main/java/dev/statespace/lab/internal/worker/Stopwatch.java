package dev.statespace.lab.internal.worker;

import dev.statespace.Batch;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Statistics;
import dev.statespace.lab.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Warms up and times the searches of one worker.
 *
 * <p>Each repeat has a batch of its own, which meets every instance once and in order, as when a
 * file is solved. So a table is paid for once a repeat, and no run profits from an earlier run on
 * the same instance. The warm-up has its own batch too, but fills the cache on disk: the first
 * pairing to use a pattern database pays for loading it, like every other, and not for building it.
 */
final class Stopwatch {
  /** This much searching may leave garbage enough to slow the next run. */
  private static final Duration LEAVES_GARBAGE = Duration.ofMillis(50);

  private final Settings settings;
  private final int instances;
  private final Watchdog watchdog;
  private final List<Batch> batches;
  private Batch rehearsal;
  private boolean warm;
  private Duration sinceCollection = Duration.ZERO;

  Stopwatch(Settings settings, int instances, Watchdog watchdog) {
    this.settings = settings;
    this.instances = instances;
    this.watchdog = watchdog;
    batches = Stream.generate(this::newBatch).limit(settings.repeats()).toList();
    rehearsal = newBatch();
  }

  /** The first timed run's fields, with the median time of all. A limit ends the repeats. */
  Map<String, @Nullable Object> measure(Search<?> search) {
    warmUp(search);
    Repeats repeats = new Repeats(time(search.in(batches.get(0))));
    while (repeats.count() < batches.size() && !repeats.reachedLimit()) {
      repeats.add(time(search.in(batches.get(repeats.count()))));
    }
    return repeats.fields();
  }

  /** The first instance gets the whole warm-up. Others may take other paths, and share as much. */
  private void warmUp(Search<?> search) {
    Duration left = settings.warmup().dividedBy(warm ? instances : 1);
    for (long runs = 0; left.compareTo(Duration.ZERO) > 0; runs++) {
      long start = System.nanoTime();
      Duration cut = left.compareTo(settings.timeout()) < 0 ? left : settings.timeout();
      Statistics work = run(search.timeout(cut).in(rehearsal)).statistics();
      // The tables that the first run builds warm up nothing, so their time is given back.
      left =
          left.minusNanos(System.nanoTime() - start).plus(runs == 0 ? work.setup() : Duration.ZERO);
      if (!warm && runs > 0 && work.expanded() == 0 && work.stored() > 1) {
        // The batch now holds the answer, and looking it up would exercise nothing.
        rehearsal.close();
        rehearsal = newBatch();
      }
    }
    warm = true;
  }

  private SearchResult<?> time(Search<?> search) {
    if (sinceCollection.compareTo(LEAVES_GARBAGE) > 0) {
      System.gc();
      sinceCollection = Duration.ZERO;
    }
    return run(search);
  }

  private SearchResult<?> run(Search<?> search) {
    watchdog.searching(settings.timeout());
    SearchResult<?> result = search.run();
    sinceCollection = sinceCollection.plus(result.statistics().time());
    return result;
  }

  private Batch newBatch() {
    Batch batch = new Batch(instances, settings.threads());
    batch.onProgress(line -> watchdog.preparing(settings.timeout(), line));
    return batch;
  }
}
