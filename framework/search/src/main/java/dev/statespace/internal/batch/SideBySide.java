package dev.statespace.internal.batch;

import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.Trait;
import dev.statespace.internal.support.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;

/**
 * Runs a batch's searches on several threads and delivers the results in order. A thread that finds
 * no search left to start becomes spare, and a search that is still running can hire it.
 */
public final class SideBySide {
  /** One search, not yet begun. */
  public interface Runner {
    Problem<?> problem();

    /** Runs it to its end, on this thread and on any that it hires from the spare ones. */
    SearchResult<?> run(Semaphore spareThreads);
  }

  private final List<Runner> searches;
  private final int threads;
  private final GoalCensus goals;
  private final ObjIntConsumer<SearchResult<?>> results;
  private final AtomicInteger next = new AtomicInteger();
  private final Semaphore spare = new Semaphore(0);
  private final List<CompletableFuture<SearchResult<?>>> outcomes = new ArrayList<>();

  /** Nothing runs until {@link #run}. */
  public SideBySide(
      List<Runner> searches, SharedResources resources, ObjIntConsumer<SearchResult<?>> results) {
    this.searches = searches;
    this.threads = resources.threads();
    this.goals = GoalCensus.of(resources);
    this.results = results;
  }

  /** Runs them all, or until an interrupt or an exception. */
  public void run() {
    if (searches.size() > 1) {
      goals.clear();
    }
    for (int i = 0; searches.size() > 1 && i < searches.size(); i++) {
      goals.announce(searches.get(i).problem());
    }
    if (threads > 1 && searches.size() > 1 && allThreadSafe()) {
      runOnThreads();
      return;
    }
    for (int i = 0; i < searches.size() && (i == 0 || !isInterrupted()); i++) {
      results.accept(searches.get(i).run(new Semaphore(threads - 1)), i);
    }
  }

  private boolean allThreadSafe() {
    for (Runner search : searches) {
      if (!search.problem().traits().contains(Trait.THREAD_SAFE)) {
        return false;
      }
    }
    return true;
  }

  private void runOnThreads() {
    for (int i = 0; i < searches.size(); i++) {
      outcomes.add(new CompletableFuture<>());
    }
    int workers = Math.min(threads, searches.size());
    spare.release(threads - workers);
    Workers hired = new Workers(new Semaphore(workers));
    try {
      for (int i = 0; i < workers; i++) {
        hired.hire(this::work);
      }
      for (int i = 0; i < searches.size() && await(i, hired); i++) {
        results.accept(take(i), i);
      }
    } finally {
      hired.dismiss();
    }
  }

  /** Waits for a search to end; false if an interrupt came before it began. */
  private boolean await(int index, Workers hired) {
    try {
      outcomes.get(index).get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      hired.dismiss();
    } catch (ExecutionException failed) {
      throw Workers.rethrow(Objects.requireNonNullElse(failed.getCause(), failed));
    }
    return outcomes.get(index).isDone() && !outcomes.get(index).isCompletedExceptionally();
  }

  /** A delivered result is let go, since a file may hold thousands of long paths. */
  private SearchResult<?> take(int index) {
    return outcomes.set(index, new CompletableFuture<>()).join();
  }

  private void work() {
    for (int i = next.getAndIncrement(); i < searches.size(); i = next.getAndIncrement()) {
      try {
        outcomes.get(i).complete(searches.get(i).run(spare));
      } catch (RuntimeException | Error thrown) {
        next.set(searches.size());
        outcomes.get(i).completeExceptionally(thrown);
      }
      if (isInterrupted()) {
        return;
      }
    }
    spare.release();
  }

  private static boolean isInterrupted() {
    return Thread.currentThread().isInterrupted();
  }
}
