package dev.statespace.internal.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The extra threads of one search, borrowed from a pool that searches side by side share. */
public final class Workers {
  /** One thread's part of some shared work. */
  public interface Task {
    /** Does a piece of the work, or returns false if none is left. */
    boolean work();
  }

  private final Semaphore spare;
  private final List<Thread> threads = new ArrayList<>();

  /** Each permit is a thread that nobody is using. */
  public Workers(Semaphore spare) {
    this.spare = spare;
  }

  /**
   * Runs tasks to their end, one a thread, of which the caller's is the first, and returns them. A
   * failure stops the others, and is thrown once they have ended.
   *
   * @param make makes task number n, on that task's thread, so that no two share a cache line
   */
  public static <T extends Task> List<T> runAll(int count, IntFunction<T> make) {
    List<T> finished = Collections.synchronizedList(new ArrayList<>());
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Semaphore ended = new Semaphore(0);
    IntConsumer run =
        number -> {
          try {
            T task = make.apply(number);
            boolean more = true;
            while (more && failure.get() == null) {
              more = task.work();
            }
            finished.add(task);
          } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
          } finally {
            ended.release();
          }
        };
    Workers helpers = new Workers(new Semaphore(count - 1));
    for (int number = 1; number < count; number++) {
      int own = number;
      helpers.hire(() -> run.accept(own));
    }
    run.accept(0);
    ended.acquireUninterruptibly(count);
    helpers.dismiss();
    Throwable thrown = failure.get();
    if (thrown != null) {
      throw rethrow(thrown);
    }
    return finished;
  }

  /** Whether {@link #hire} would probably succeed. */
  public boolean canHire() {
    return spare.availablePermits() > 0;
  }

  /** Starts the job on a new thread if one is spare. The job must end when it is interrupted. */
  public boolean hire(Runnable job) {
    if (!spare.tryAcquire()) {
      return false;
    }
    Thread thread = new Thread(job, "statespace-search");
    thread.setDaemon(true);
    threads.add(thread);
    thread.start();
    return true;
  }

  /** The number of threads hired. */
  public int size() {
    return threads.size();
  }

  /** Interrupts the threads, waits for them to end and returns them to the pool. */
  public void dismiss() {
    for (Thread thread : threads) {
      thread.interrupt();
    }
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException remembered) {
          interrupted = true;
        }
      }
    }
    spare.release(threads.size());
    threads.clear();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Throws, on this thread, what a hired one caught. */
  public static RuntimeException rethrow(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    throw thrown instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(thrown);
  }
}
