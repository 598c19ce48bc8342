package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.support.Workers;
import dev.statespace.kit.Objective;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The helpers of a depth-first search, which share a pass by work stealing: a thread with nothing
 * to do says so, and a busy one gives it the branch nearest to the root between two slices.
 */
final class WorkStealing<S extends State> {
  private static final long WAIT_MILLIS = 1;
  private static final int SLICE = 16_384;

  private final Workshop<S> run;
  private final Deque<Subtree<S>> offered = new ArrayDeque<>();
  private final Deque<Subtree<S>> solutions = new ArrayDeque<>();
  private int busyHelpers;
  private double lowestCut = Double.POSITIVE_INFINITY;
  private @Nullable Throwable failure;

  // The helpers' work that the search has yet to count.
  private final AtomicLong expanded = new AtomicLong();
  private final AtomicLong generated = new AtomicLong();

  /** The threads that are waiting for a branch, less the branches on offer. */
  private final AtomicInteger demand = new AtomicInteger();

  /** No branch over this can lead to a better solution. */
  private volatile double ceiling = Double.POSITIVE_INFINITY;

  WorkStealing(Workshop<S> run) {
    this.run = run;
  }

  void hire(BoundedDepthFirst<S> walk) {
    run.workers().hire(() -> help(walk));
  }

  /** Brings the search's own walk up to date with the helpers, and them with it. */
  synchronized void exchange(
      BoundedDepthFirst<S> own, Objective<S> objective, Consumer<Subtree<S>> offer) {
    if (failure != null) {
      throw Workers.rethrow(failure);
    }
    while (!solutions.isEmpty()) {
      Subtree<S> solution = solutions.removeFirst();
      offer.accept(solution);
    }
    ceiling = objective.ceiling();
    own.meter.expanded += expanded.getAndSet(0);
    own.meter.generated += generated.getAndSet(0);
    own.lowestCut = Math.min(own.lowestCut, lowestCut);
    lowestCut = Double.POSITIVE_INFINITY;
    share(own);
  }

  /** Whether the helpers have no work and no news, given that the search's own walk has no work. */
  synchronized boolean isPassOver() {
    return busyHelpers == 0
        && offered.isEmpty()
        && solutions.isEmpty()
        && lowestCut == Double.POSITIVE_INFINITY;
  }

  /** Waits a moment for a branch to give the walk. False if none came and the pass goes on. */
  synchronized boolean awaitBranch(BoundedDepthFirst<S> own) {
    demand.incrementAndGet();
    try {
      if (offered.isEmpty() && busyHelpers > 0) {
        TimeUnit.MILLISECONDS.timedWait(this, WAIT_MILLIS);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    if (offered.isEmpty()) {
      demand.decrementAndGet();
      return busyHelpers == 0;
    }
    own.adopt(offered.removeFirst());
    return true;
  }

  private void share(BoundedDepthFirst<S> walk) {
    if (demand.get() > 0) {
      synchronized (this) {
        Subtree<S> branch = walk.donate();
        if (branch != null) {
          demand.decrementAndGet();
          offered.addLast(branch);
          notifyAll();
        }
      }
    }
  }

  private void help(BoundedDepthFirst<S> walk) {
    try {
      while (true) {
        Subtree<S> branch = take();
        walk.bound = branch.bound();
        walk.lowestCut = Double.POSITIVE_INFINITY;
        walk.adopt(branch);
        search(walk);
        finish(walk.lowestCut);
      }
    } catch (InterruptedException dismissed) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | Error thrown) {
      synchronized (this) {
        failure = thrown;
      }
    } finally {
      walk.meter.rest();
    }
  }

  private void search(BoundedDepthFirst<S> walk) {
    Meter meter = walk.meter;
    while (walk.hasBranches()) {
      meter.check();
      long expandedBefore = meter.expanded;
      long generatedBefore = meter.generated;
      walk.bound = Math.min(walk.bound, ceiling);
      boolean atGoal = walk.walk(meter.expanded + SLICE);
      expanded.addAndGet(meter.expanded - expandedBefore);
      generated.addAndGet(meter.generated - generatedBefore);
      if (atGoal) {
        report(new Subtree<>(walk.path(), walk.cost(), 0, walk.bound));
      }
      share(walk);
    }
  }

  private synchronized Subtree<S> take() throws InterruptedException {
    demand.incrementAndGet();
    while (offered.isEmpty()) {
      wait();
    }
    busyHelpers++;
    return offered.removeFirst();
  }

  private synchronized void finish(double cut) {
    lowestCut = Math.min(lowestCut, cut);
    busyHelpers--;
    notifyAll();
  }

  private synchronized void report(Subtree<S> solution) {
    solutions.addLast(solution);
    notifyAll();
  }
}
