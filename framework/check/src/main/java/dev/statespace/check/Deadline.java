package dev.statespace.check;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A moment by which some work should end.
 *
 * @param nanos on the clock of {@link System#nanoTime()}
 */
record Deadline(long nanos) {
  /** Far enough, and its sum with the clock does not overflow. */
  private static final long FOR_EVER = Long.MAX_VALUE / 4;

  static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + Math.min(FOR_EVER, TimeUnit.NANOSECONDS.convert(time)));
  }

  /** The end of this fraction of the time that is left. */
  Deadline share(double fraction) {
    return new Deadline(System.nanoTime() + (long) (nanosLeft() * fraction));
  }

  long nanosLeft() {
    return Math.max(0, nanos - System.nanoTime());
  }

  boolean hasPassed() {
    return nanosLeft() == 0;
  }
}
