package dev.statespace.lab.internal.worker;

import dev.statespace.Batch;
import dev.statespace.Limit;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Statistics;
import dev.statespace.lab.internal.plan.Conditions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Warms up and times one pairing's searches.
 *
 * <p>Each repeat has a batch of its own, which meets every instance once and in order, as when a
 * file is solved. So a table is paid for once a repeat, and no run profits from an earlier run on
 * the same instance. The warm-up has its own batch too, but fills the cache on disk: the first
 * pairing to use a pattern database pays for loading it, like every other, and not for building it.
 */
final class Stopwatch {
  /**
   * This much searching may leave garbage enough to slow the next run, and pays for collecting it.
   */
  private static final Duration LEAVES_GARBAGE = Duration.ofMillis(250);

  /** A machine that is swapping looks suspended time after time. */
  private static final int MOST_ATTEMPTS = 10;

  private final Conditions settings;
  private final int instances;
  private final Duration laterWarmup;
  private final Heartbeat heartbeat;
  private final List<Batch> batches;
  private Batch rehearsal;
  private boolean warm;
  private Duration sinceCollection = Duration.ZERO;

  Stopwatch(WorkerSetup setup, Heartbeat heartbeat) {
    settings = setup.settings();
    instances = setup.instances();
    laterWarmup = setup.quick() ? Duration.ZERO : settings.warmup().dividedBy(instances);
    this.heartbeat = heartbeat;
    batches = new ArrayList<>(Stream.generate(this::newBatch).limit(settings.repeats()).toList());
    rehearsal = newBatch();
  }

  /** The first timed run's fields, with the median time of all. A limit ends the repeats. */
  Map<String, @Nullable Object> measure(
      Search<?> search, WatchedHeuristic guidance, boolean rewards) {
    warmUp(search, guidance);
    TimedRuns repeats = new TimedRuns(time(search, guidance, 0), rewards);
    while (repeats.count() < batches.size() && !repeats.reachedLimit()) {
      repeats.add(time(search, guidance, repeats.count()));
    }
    return repeats.fields();
  }

  /** The first instance gets the whole warm-up. Others may take other paths, and share as much. */
  private void warmUp(Search<?> search, WatchedHeuristic guidance) {
    Duration left = warm ? laterWarmup : settings.warmup();
    for (long runs = 0; left.compareTo(Duration.ZERO) > 0; runs++) {
      long start = System.nanoTime();
      Duration cut = left.compareTo(settings.timeout()) < 0 ? left : settings.timeout();
      Statistics work = run(search.timeout(cut).in(rehearsal), guidance).result().statistics();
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

  /** A run that a suspension spoiled says nothing of the search, and is done again. */
  private TimedRun time(Search<?> search, WatchedHeuristic guidance, int repeat) {
    for (int attempt = 1; ; attempt++) {
      if (sinceCollection.compareTo(LEAVES_GARBAGE) > 0) {
        System.gc();
        sinceCollection = Duration.ZERO;
      }
      long before = heartbeat.suspendedNanos();
      TimedRun run = run(search.in(batches.get(repeat)), guidance);
      if (!isSpoiled(run.result(), heartbeat.suspendedNanos() - before)
          || attempt == MOST_ATTEMPTS) {
        return run;
      }
      // The batch may hold this instance's answer by now.
      batches.set(repeat, newBatch()).close();
    }
  }

  /** A long run that finished is worth keeping in spite of a short stall. */
  private static boolean isSpoiled(SearchResult<?> result, long lostNanos) {
    boolean timedOut =
        result instanceof SearchResult.LimitReached<?> stopped && stopped.limit() == Limit.TIME;
    return lostNanos > (timedOut ? 0 : result.statistics().time().toNanos() / 10);
  }

  private TimedRun run(Search<?> search, WatchedHeuristic guidance) {
    heartbeat.searching(settings.timeout());
    TimedRun run = TimedRun.of(search, settings.threads(), guidance);
    sinceCollection = sinceCollection.plus(run.result().statistics().time());
    return run;
  }

  private Batch newBatch() {
    Batch batch = new Batch(instances, settings.threads());
    batch.onProgress(line -> heartbeat.preparing(settings.timeout(), line));
    return batch;
  }
}
