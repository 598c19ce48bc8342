package dev.statespace.internal.engine;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.store.HeapGuard;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a search's work, and stops it at its limits on time, expansions and heap. */
public final class Meter {
  private static final int LARGEST_SLICE = 4096;
  private static final long SLICE_NANOS = 1_000_000;
  private static final long REPORT_NANOS = 200_000_000;

  /** Before this, a spare core is better left to the JIT compiler. */
  private static final long HIRING_NANOS = 50_000_000;

  private final long timeoutNanos;
  private final HeapGuard heap = new HeapGuard();

  /** Expansions that no thread has claimed yet. */
  private final AtomicLong allowance;

  private final AtomicLong expanded = new AtomicLong();
  private final AtomicLong generated = new AtomicLong();
  private long stored;

  /** When the clock would have started had it never been stopped. */
  private long origin = System.nanoTime();

  private long stoppedAt = origin;
  private boolean running;
  private long lastSlice;
  private long lastHeapCheck;
  private long lastReport;
  private int slice = 1;

  Meter(long timeoutNanos, long maxExpansions) {
    this.timeoutNanos = timeoutNanos;
    allowance = new AtomicLong(maxExpansions);
  }

  /** Takes up to this many expansions from the limit. Any thread may call it. */
  public int claim(int wanted) {
    while (true) {
      long left = allowance.get();
      int granted = (int) Math.min(left, wanted);
      if (allowance.compareAndSet(left, left - granted)) {
        return granted;
      }
    }
  }

  /** Counts the work done on a claim, and returns the rest of it. Any thread may call it. */
  public void settle(int claimed, long newlyExpanded, long newlyGenerated) {
    allowance.addAndGet(claimed - newlyExpanded);
    expanded.addAndGet(newlyExpanded);
    generated.addAndGet(newlyGenerated);
  }

  /** Whether the search has run long enough for another thread to pay for itself. */
  public boolean isWorthHiring() {
    return lastSlice >= HIRING_NANOS;
  }

  /** The length for a slice after one that took so long: about a millisecond's worth. */
  public static int nextSlice(int slice, long nanos) {
    if (nanos < SLICE_NANOS) {
      return Math.min(LARGEST_SLICE, 2 * slice);
    }
    return (int) Math.max(1, slice * SLICE_NANOS / nanos);
  }

  /**
   * Throws {@link Stop} at a limit; otherwise says how many expansions to do before asking again.
   */
  int checkLimits() {
    long now = elapsedNanos();
    if (Thread.currentThread().isInterrupted()) {
      throw new Stop(Limit.INTERRUPTED);
    }
    if (now >= timeoutNanos) {
      throw new Stop(Limit.TIME);
    }
    if (now - lastHeapCheck >= SLICE_NANOS) {
      lastHeapCheck = now;
      heap.check();
    }
    slice = nextSlice(slice, now - lastSlice);
    lastSlice = now;
    return slice;
  }

  boolean isReportDue() {
    boolean due = lastSlice - lastReport >= REPORT_NANOS;
    if (due) {
      lastReport = lastSlice;
    }
    return due;
  }

  void startClock() {
    if (!running) {
      origin += System.nanoTime() - stoppedAt;
      running = true;
    }
  }

  void stopClock() {
    if (running) {
      stoppedAt = System.nanoTime();
      running = false;
    }
  }

  long elapsedNanos() {
    return (running ? System.nanoTime() : stoppedAt) - origin;
  }

  void noteStored(long states) {
    stored = Math.max(stored, states);
  }

  long expanded() {
    return expanded.get();
  }

  long generated() {
    return generated.get();
  }

  long stored() {
    return stored;
  }
}
