package dev.statespace.check;

import dev.statespace.internal.support.Workers;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the checks on a thread of their own, and notices a call into the plugin that does not
 * return. Java cannot stop such a thread, so it is interrupted and left behind as a daemon.
 */
final class Watchdog {
  private static final long STACK_BYTES = 64 << 20;
  private static final long POLL_MILLIS = 50;

  /** How to report the call that is in progress, given where it is stuck. Each call has its own. */
  private volatile @Nullable Consumer<StackTraceElement[]> call;

  /** Runs one call, which may be inside another. */
  void watch(Runnable plugin, Consumer<StackTraceElement[]> ifStuck) {
    Consumer<StackTraceElement[]> outer = call;
    call = ifStuck;
    try {
      plugin.run();
    } finally {
      call = outer;
    }
  }

  /** A thread for the plugin's code, which may have to be left behind. */
  static Thread daemon(Runnable task) {
    Thread thread = new Thread(null, task, "check", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /** Returns when the checks end or one call outlasts the patience. It passes on an interrupt. */
  void supervise(Runnable checks, Duration patience) {
    FutureTask<@Nullable Void> task = new FutureTask<>(checks, null);
    Thread worker = daemon(task);
    worker.start();
    boolean interrupted = false;
    Consumer<StackTraceElement[]> watched = null;
    Deadline deadline = Deadline.after(patience);
    try {
      while (true) {
        try {
          task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
          return;
        } catch (InterruptedException e) {
          interrupted = true;
          worker.interrupt();
        } catch (TimeoutException stillRunning) {
          Consumer<StackTraceElement[]> current = call;
          if (current == null || !current.equals(watched)) {
            watched = current;
            deadline = Deadline.after(patience);
          } else if (deadline.hasPassed()) {
            current.accept(worker.getStackTrace());
            worker.interrupt();
            return;
          }
        }
      }
    } catch (ExecutionException e) {
      throw Workers.rethrow(Objects.requireNonNullElse(e.getCause(), e));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
