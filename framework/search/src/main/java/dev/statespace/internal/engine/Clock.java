package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.Statistics;
import dev.statespace.internal.Stop;
import dev.statespace.internal.store.HeapGuard;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search's time, and what is due by it: the timeout, progress reports and a look at the heap. */
final class Clock {
  private static final long REPORT_NANOS = 200_000_000;

  private final long timeoutNanos;
  private final @Nullable Consumer<Statistics> progress;
  private final Supplier<Statistics> statistics;
  private final HeapGuard heap = new HeapGuard();

  private long earlierNanos;
  private long startedAt;
  private boolean running;
  private long lastReport;
  private long setupNanos;

  Clock(Settings<?> settings, Supplier<Statistics> statistics) {
    timeoutNanos = settings.timeoutNanos;
    progress = settings.progress;
    this.statistics = statistics;
  }

  void check(boolean ticked) {
    if (ticked) {
      heap.check();
    }
    if (timeoutNanos == Long.MAX_VALUE && progress == null) {
      return;
    }
    long now = elapsedNanos();
    if (now >= timeoutNanos) {
      throw new Stop(Limit.TIME);
    }
    if (progress != null && now - lastReport >= REPORT_NANOS) {
      lastReport = now;
      Watcher.tell(() -> progress.accept(statistics.get()));
    }
  }

  void start() {
    startedAt = System.nanoTime();
    running = true;
  }

  void stop() {
    earlierNanos = elapsedNanos();
    running = false;
  }

  /** Counts the time since a reading of {@link System#nanoTime} as setup, and not as search. */
  void setUpSince(long began) {
    long nanos = System.nanoTime() - began;
    setupNanos += nanos;
    startedAt += nanos;
  }

  long elapsedNanos() {
    return earlierNanos + (running ? System.nanoTime() - startedAt : 0);
  }

  long setupNanos() {
    return setupNanos;
  }
}
