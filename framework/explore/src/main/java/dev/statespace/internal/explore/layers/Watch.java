package dev.statespace.internal.explore.layers;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import java.time.Duration;

/** The clock and the interrupt flag of one exploration, for any of its threads to check. */
public final class Watch {
  private static final int STEPS_BETWEEN_CHECKS = 64;

  private final Thread caller = Thread.currentThread();
  private final long began = System.nanoTime();
  private final long timeoutNanos;

  /** Starts the clock, and watches the calling thread. */
  public Watch(long timeoutNanos) {
    this.timeoutNanos = timeoutNanos;
  }

  /** Throws {@link Stop} if the time is up or the caller was interrupted. */
  public void check() {
    if (caller.isInterrupted()) {
      throw new Stop(Limit.INTERRUPTED, "it was interrupted");
    }
    if (timeoutNanos != Long.MAX_VALUE && System.nanoTime() - began >= timeoutNanos) {
      throw new Stop(Limit.TIME, "the time limit was reached");
    }
  }

  /** Checks on some steps of a loop only, because reading the clock costs as much as a step. */
  public void checkAt(long step) {
    if ((step & (STEPS_BETWEEN_CHECKS - 1)) == 0) {
      check();
    }
  }

  /** The time since the clock started. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - began);
  }
}
