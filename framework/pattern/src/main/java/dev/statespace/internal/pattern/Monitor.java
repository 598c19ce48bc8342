package dev.statespace.internal.pattern;

import dev.statespace.Batch;
import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.wording.Numbers;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** Reports how a build is going, and ends it at an interrupt or at the limit on memory. */
final class Monitor {
  private static final long NANOS_BETWEEN_LINES = 200_000_000;

  private final String name;
  private final Batch batch;
  private final long maxBytes;
  private final AtomicLong bytesOfBatch;
  private long nextLine = System.nanoTime();

  Monitor(String name, Batch batch) {
    this.name = name;
    this.batch = batch;
    maxBytes = batch.maxMemory();
    bytesOfBatch = batch.shared(Monitor.class, AtomicLong.class, AtomicLong::new);
  }

  /** Fails unless so many bytes fit beside the batch's other tables. A search reports a limit. */
  void require(long bytes) {
    if (bytes > maxBytes - bytesOfBatch.get()) {
      throw stop(Limit.MEMORY);
    }
  }

  /** Counts a finished table. */
  void keep(long bytes) {
    bytesOfBatch.addAndGet(bytes);
  }

  /** Called now and then, by the thread that asked for the table. */
  void reached(double distance, long states) {
    if (Thread.currentThread().isInterrupted()) {
      throw stop(Limit.INTERRUPTED);
    }
    long now = System.nanoTime();
    if (now - nextLine >= 0) {
      nextLine = now + NANOS_BETWEEN_LINES;
      batch.reportProgress(
          String.format(
              Locale.ROOT,
              "building the pattern database %s: %,d states, distance %s",
              name,
              states,
              Numbers.format(distance)));
    }
  }

  /** What ends the build at one of its two limits. */
  Stop stop(Limit limit) {
    return new Stop(
        limit,
        limit == Limit.MEMORY
            ? "the pattern database "
                + name
                + " does not fit in "
                + Math.min(maxBytes, Runtime.getRuntime().maxMemory())
                + " bytes"
            : "interrupted while building the pattern database " + name);
  }
}
