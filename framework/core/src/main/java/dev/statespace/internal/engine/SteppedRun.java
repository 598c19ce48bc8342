package dev.statespace.internal.engine;

import dev.statespace.CannotRunException;
import dev.statespace.PausedSearch;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.UsageException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run that its caller advances a budget at a time.
 *
 * @param <S> the type of the states
 */
public final class SteppedRun<S extends State> implements PausedSearch<S> {
  private final Run<S> run;
  private final Driver<S> driver;
  private boolean begun;
  private boolean failed;
  private @Nullable SearchResult<S> result;

  /** Nothing is searched until the first advance. */
  public SteppedRun(Settings<S> settings) {
    run = new Run<>(settings);
    if (!(run.strategy() instanceof Plan plan)) {
      throw new CannotRunException(run.strategy().name() + " cannot pause: it is not built in");
    }
    driver = new Driver<>(run, plan);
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
      result = run.guarded(() -> step(expansions));
      failed = false;
    }
    return Optional.ofNullable(result);
  }

  @Override
  public Statistics statistics() {
    return result != null ? result.statistics() : run.statistics();
  }

  private @Nullable SearchResult<S> step(long expansions) {
    SearchResult<S> early = begun ? null : run.beforeSearch();
    begun = true;
    return early != null ? early : driver.advance(expansions);
  }
}
