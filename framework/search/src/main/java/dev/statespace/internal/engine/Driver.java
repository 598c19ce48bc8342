package dev.statespace.internal.engine;

import dev.statespace.CannotRunException;
import dev.statespace.Limit;
import dev.statespace.Need;
import dev.statespace.PausedSearch;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.UsageException;
import dev.statespace.internal.Stop;
import dev.statespace.internal.batch.SideBySide;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.CallerException;
import dev.statespace.internal.space.EngineFailure;
import dev.statespace.internal.space.Faults;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes one search from its settings to its result, at once or a budget of expansions at a time.
 *
 * @param <S> the type of the states
 */
public final class Driver<S extends State> implements ObjectContext.Engine<S>, PausedSearch<S> {
  /** An algorithm is entered again after this many expansions, so that it runs its newest code. */
  private static final int SLICE = 4096;

  /** By then the code has settled, and a depth-first search pays for each time that it unwinds. */
  private static final int LONG_SEARCH = 1 << 20;

  private static final int LONG_SLICE = 1 << 16;

  /** Not a constant, since bundling may move the classes to another package. */
  private static final String BUILT_IN = Stop.class.getPackageName();

  /** Read now, since a class cannot be loaded once the heap is full. */
  private static final Limit MEMORY = Limit.MEMORY;

  private final SearchRun<S> run;
  private final SearchStrategy strategy;
  private @Nullable Runnable onFullHeap;
  private boolean pausable;
  private @Nullable Algorithm algorithm;
  private boolean failed;
  private @Nullable SearchResult<S> result;

  /** A search with threads of its own. Nothing is searched yet. */
  public Driver(Settings<S> settings) {
    this(settings, new Semaphore(settings.threads - 1));
  }

  private Driver(Settings<S> settings, Semaphore spareThreads) {
    run = new SearchRun<>(settings, spareThreads);
    strategy = run.strategy();
  }

  /** A search for a batch to run. */
  public static SideBySide.Runner runner(Settings<?> settings) {
    return new SideBySide.Runner() {
      @Override
      public Problem<?> problem() {
        return settings.problem;
      }

      @Override
      public SearchResult<?> run(Semaphore spareThreads) {
        return new Driver<>(settings, spareThreads).toEnd();
      }
    };
  }

  /** Sets what else to let go of, before the result is built, if the heap turns out to be full. */
  public Driver<S> onFullHeap(Runnable letGo) {
    onFullHeap = letGo;
    return this;
  }

  /** Does work between two advances that counts toward the timeout. */
  public <T> T onTheClock(Supplier<T> work) {
    run.clock.start();
    try {
      return work.get();
    } finally {
      run.clock.stop();
    }
  }

  /** Ends the search at a limit that was met between two advances. */
  public SearchResult<S> abandon(Limit limit) {
    release();
    result =
        new SearchResult.LimitReached<>(limit, Optional.empty(), Optional.empty(), 0, run.get());
    return result;
  }

  /** Whether the time is up. */
  public boolean isOverdue() {
    return run.clock.elapsedNanos() >= run.settings.timeoutNanos;
  }

  /** Runs the strategy until it ends. */
  public SearchResult<S> toEnd() {
    return Objects.requireNonNull(guarded(Long.MAX_VALUE));
  }

  /** This search, to be advanced by its caller. */
  public PausedSearch<S> paused() {
    if (!(strategy instanceof KitStrategy)) {
      throw new CannotRunException(strategy.name() + " cannot pause: it is not a KitStrategy");
    }
    pausable = true;
    run.forbidThreads();
    return this;
  }

  @Override
  public Optional<SearchResult<S>> advance(long expansions) {
    if (expansions < 0) {
      throw new UsageException("a budget of expansions must not be negative");
    }
    if (failed) {
      throw new IllegalStateException("this search ended with an exception");
    }
    if (result == null) {
      failed = true;
      result = guarded(expansions);
      failed = false;
    }
    return Optional.ofNullable(result);
  }

  @Override
  public Statistics statistics() {
    return result != null ? result.statistics() : run.get();
  }

  /** Does some of the search on the clock. Null means paused. */
  private @Nullable SearchResult<S> guarded(long expansions) {
    boolean paused = false;
    run.budget().resume();
    run.clock.start();
    try {
      SearchResult<S> outcome = untilLimit(expansions);
      paused = outcome == null;
      return outcome;
    } catch (CallerException thrown) {
      throw thrown.original();
    } catch (BadEstimate bad) {
      throw Faults.explain(bad, run.problem(), "");
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
      if (Faults.isOurs(thrown)) {
        throw thrown;
      }
      throw strategy.getClass().getName().startsWith(BUILT_IN)
          ? new EngineFailure(thrown)
          : new ProblemException(
              "the search with " + run.tally().label() + " failed: " + thrown, thrown);
    } finally {
      run.clock.stop();
      run.meter().rest();
      if (paused) {
        run.budget().suspend();
      } else {
        release();
      }
    }
  }

  private @Nullable SearchResult<S> untilLimit(long expansions) {
    Limit limit;
    boolean heapWasFull = false;
    try {
      SearchResult<S> early = algorithm == null ? beforeSearch() : null;
      if (early != null) {
        return early;
      }
      return pausable
          ? drive((KitStrategy) strategy, expansions)
          : new ObjectContext<>(run, this).search(strategy);
    } catch (Stop stop) {
      limit = stop.limit();
      heapWasFull = stop.isFullHeap();
    } catch (OutOfMemoryError full) {
      limit = MEMORY;
      heapWasFull = true;
    }
    release();
    if (heapWasFull && onFullHeap != null) {
      onFullHeap.run();
    }
    return run.incumbent().stopped(limit, run.tally().closest(), run.get());
  }

  /** The result that needs no search, or null after checking that the strategy can run. */
  private @Nullable SearchResult<S> beforeSearch() {
    if (strategy.needs().contains(Need.PREDECESSORS)) {
      run.requirePredecessors();
    }
    Optional<String> proof;
    try {
      proof = run.settings.heedsProof ? run.problem().whyUnsolvable() : Optional.empty();
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin("whyUnsolvable", thrown);
    }
    if (proof.isPresent()) {
      return new SearchResult.Unsolvable<>(proof.get(), run.get());
    }
    run.requireFit(strategy);
    return null;
  }

  @Override
  public @Nullable SearchResult<S> drive(KitStrategy kitStrategy, long expansions) {
    Meter meter = run.meter();
    long last = meter.expanded + Math.min(expansions, Long.MAX_VALUE - meter.expanded);
    if (algorithm == null) {
      algorithm = run.begin(kitStrategy);
    }
    Algorithm.Status status;
    do {
      meter.check();
      long slice = meter.expanded < LONG_SEARCH ? SLICE : LONG_SLICE;
      meter.pauseAt = Math.min(last, meter.expanded + slice);
      status = algorithm.advance();
    } while (status == Algorithm.Status.PAUSED && meter.expanded < last);
    return status == Algorithm.Status.PAUSED ? null : conclude(status);
  }

  /** The result that a status justifies. */
  SearchResult<S> conclude(Algorithm.Status status) {
    Incumbent<S> incumbent = run.incumbent();
    boolean exhausted = status == Algorithm.Status.EXHAUSTED;
    if (exhausted && (!incumbent.isSolved() || run.settings.maximizes())) {
      run.requireSoundRules();
    }
    release();
    if (status != Algorithm.Status.GAVE_UP && incumbent.isSolved()) {
      return incumbent.solved(exhausted, run.get());
    }
    return exhausted && incumbent.canProve()
        ? incumbent.unsolved(run.get())
        : incumbent.stopped(Limit.INCOMPLETE, run.tally().closest(), run.get());
  }

  @Override
  public void release() {
    algorithm = null;
    run.releaseStorage();
  }
}
