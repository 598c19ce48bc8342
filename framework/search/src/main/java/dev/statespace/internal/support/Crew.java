package dev.statespace.internal.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Hired threads that sleep between jobs. A job is a number of pieces, which go to whoever is free.
 */
public final class Crew {
  /** A piece is usually nearly done, and sleeping would take longer than waiting for it. */
  private static final int MOST_SPINS = 8192;

  private static final long NAP_NANOS = 50_000;

  /** One piece of a job. It must not throw on a hired thread. */
  public interface Piece {
    /** Does the piece with a number, on the thread with a number; the caller's is 0. */
    void work(int piece, int thread);
  }

  private record Job(int pieces, Piece work, AtomicInteger next, AtomicInteger done) {
    void help(int thread) {
      for (int piece = next.getAndIncrement(); piece < pieces; piece = next.getAndIncrement()) {
        try {
          work.work(piece, thread);
        } finally {
          done.incrementAndGet();
        }
      }
    }
  }

  private final Workers workers;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private volatile @Nullable Job job;
  private int hired;

  /** A crew of nobody but the caller, which goes when the workers are dismissed. */
  public Crew(Workers workers) {
    this.workers = workers;
  }

  /** Hires every thread that is spare, and gives the {@link #size}. */
  public int hire() {
    while (workers.canHire()) {
      int number = hired + 1;
      hired += workers.hire(() -> serve(number)) ? 1 : 0;
    }
    return size();
  }

  /** The number of threads, with the caller's. */
  public int size() {
    return hired + 1;
  }

  /** Does a job, and returns or throws only once no other thread is at it. */
  public void run(int pieces, Piece work) {
    Job next = new Job(pieces, work, new AtomicInteger(), new AtomicInteger());
    job = next;
    threads.forEach(LockSupport::unpark);
    try {
      next.help(0);
    } finally {
      int begun = Math.min(pieces, next.next.getAndSet(pieces));
      for (int spins = 0; next.done.get() < begun; spins = Math.min(spins + 1, MOST_SPINS)) {
        if (spins < MOST_SPINS) {
          Thread.onSpinWait();
        } else {
          LockSupport.parkNanos(NAP_NANOS);
        }
      }
      job = null;
    }
  }

  private void serve(int number) {
    threads.add(Thread.currentThread());
    while (!Thread.currentThread().isInterrupted()) {
      Job present = job;
      if (present != null) {
        present.help(number);
      }
      LockSupport.park();
    }
  }
}
