package dev.statespace.lab.internal.worker;

import dev.statespace.internal.settings.Units;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Inside a worker, tells the parent that the JVM is alive, and reports code that has not come back
 * in its time. It counts its own ticks, so a long garbage collection is not taken for a hang.
 */
final class Heartbeat implements Runnable {
  private static final long TICK_MILLIS = Suspensions.INTERVAL.toMillis();
  private static final int TICKS_BETWEEN_SIGNS = 10;

  /** How long after its timeout a search may take to stop. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** How long reading an input or building a table may go on without a word, at the least. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Consumer<byte[]> replies;
  private final Suspensions suspensions;
  private final byte[] silentSign = new Reply.Alive("").encode();
  private long ticksLeft = Long.MAX_VALUE;
  private Duration allowed = Duration.ZERO;
  private boolean searching;
  private String progress = "";

  Heartbeat(Consumer<byte[]> replies, int threads) {
    this.replies = replies;
    suspensions = new Suspensions(System::nanoTime, ProcessorTime::ofProcess, threads);
  }

  /** How long this process has been suspended. */
  long suspendedNanos() {
    return suspensions.lostNanos();
  }

  /** A search begins, or goes on after its heuristic was built. */
  synchronized void searching(Duration timeout) {
    allow(timeout.plus(GRACE));
    searching = true;
  }

  /** Work that the timeout does not cover begins, or reports how it is going. */
  synchronized void preparing(Duration timeout, String line) {
    allow((timeout.compareTo(PATIENCE) > 0 ? timeout : PATIENCE).plus(GRACE));
    searching = false;
    progress = line;
  }

  /** Nothing is running. */
  synchronized void rest() {
    ticksLeft = Long.MAX_VALUE;
  }

  @Override
  public void run() {
    for (long ticks = 1; ; ticks++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
      try {
        suspensions.lostNanos();
        tick(ticks % TICKS_BETWEEN_SIGNS == 0);
      } catch (OutOfMemoryError full) {
        // The heap may clear by the next tick. If it never does, the parent notices the silence.
      }
    }
  }

  private void allow(Duration time) {
    allowed = time;
    ticksLeft = time.toMillis() / TICK_MILLIS;
    progress = "";
  }

  private synchronized void tick(boolean giveSign) {
    if (--ticksLeft < 0) {
      replies.accept(new Reply.Done(Unmeasured.error(complaint() + whereabouts())).encode());
      rest();
    } else if (giveSign) {
      replies.accept(progress.isEmpty() ? silentSign : new Reply.Alive(progress).encode());
    }
  }

  private String complaint() {
    return searching
        ? "hung: still running " + Units.describe(GRACE) + " after the timeout"
        : "hung: no progress for " + Units.describe(allowed) + " in preparing the search";
  }

  /** The innermost line of a plugin that some thread is in. A plugin's loader bears its name. */
  private static String whereabouts() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      for (StackTraceElement frame : stack) {
        if (frame.getModuleName() == null && !frame.getClassName().startsWith("dev.statespace.")) {
          return ", at %s.%s(%s:%s)"
              .formatted(
                  frame.getClassName(),
                  frame.getMethodName(),
                  frame.getFileName(),
                  frame.getLineNumber());
        }
      }
    }
    return "";
  }
}
