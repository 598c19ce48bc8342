package dev.statespace.internal.questions;

import dev.statespace.Limit;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.internal.engine.Driver;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.kit.Algorithm;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One run of an algorithm whose findings are read from it, while it runs and afterwards.
 *
 * @param <S> the type of the states
 * @param <A> the algorithm
 */
final class Question<S extends State, A extends Algorithm> {
  private static final int LONGEST_SLICE = 4096;

  private final Settings<S> settings;
  private @Nullable A algorithm;
  private @Nullable Driver<S> search;
  private @Nullable SearchResult<S> end;
  private @Nullable RuntimeException failure;
  private int slice;
  private boolean answered;

  /** Nothing is searched yet. */
  Question(Settings<S> settings, boolean guided, Function<SearchRun<S>, A> setUp) {
    this.settings = new Unlisted<S>(guided, run -> algorithm = setUp.apply(run)).in(settings);
  }

  /** Searches to the end at once. */
  SearchResult<S> toEnd() {
    search = new Driver<>(settings);
    try {
      return search.toEnd();
    } catch (OutOfMemoryError full) {
      return stop(Limit.MEMORY);
    }
  }

  /** The algorithm, unless the search ended before it was set up. */
  Optional<A> algorithm() {
    return Optional.ofNullable(algorithm);
  }

  /**
   * Searches on until the algorithm has something, and gives it; null if the search ends first.
   * Each slice is about an eighth of the work so far, and a limit or a failure met within it is
   * kept until an answer that lies beyond it is asked for.
   */
  @Nullable A advanceUntil(Predicate<A> isReady) {
    while (algorithm == null || !isReady.test(algorithm)) {
      if (failure != null) {
        throw failure;
      }
      if (end != null) {
        return null;
      }
      if (search == null) {
        search = new Driver<>(settings).onFullHeap(this::letGo);
        search.paused();
      }
      slice = Math.min(LONGEST_SLICE, slice + slice / 8 + 1);
      try {
        end = search.advance(slice).orElse(null);
      } catch (OutOfMemoryError full) {
        stop(Limit.MEMORY);
      } catch (RuntimeException thrown) {
        failure = thrown;
      }
    }
    return algorithm;
  }

  /**
   * Makes an answer from what the algorithm has found, once it is ready. That is part of the
   * search's work, so it gives null if the search ends first, or if time or the heap has run out.
   */
  <T> @Nullable T answer(Predicate<A> isReady, Function<A, T> make) {
    try {
      if (advanceUntil(isReady) == null) {
        return null;
      }
      Driver<S> driver = Objects.requireNonNull(search);
      if (driver.isOverdue() && answered) {
        stop(Limit.TIME);
        return null;
      }
      answered = true;
      return driver.onTheClock(() -> make.apply(Objects.requireNonNull(algorithm)));
    } catch (OutOfMemoryError full) {
      stop(Limit.MEMORY);
      return null;
    }
  }

  /** Drops all that has been found. */
  void letGo() {
    algorithm = null;
  }

  private SearchResult<S> stop(Limit limit) {
    letGo();
    end = Objects.requireNonNull(search).abandon(limit);
    return end;
  }

  /** How the search ended, if {@link #advanceUntil} has come to that. */
  Optional<SearchResult<S>> end() {
    return Optional.ofNullable(end);
  }

  Statistics statistics() {
    return Objects.requireNonNull(search).statistics();
  }

  /** The elements numbered 0, 1, 2..., up to the first null, each made when it is asked for. */
  static <T> Stream<T> lazily(IntFunction<@Nullable T> element) {
    return StreamSupport.stream(
        new Spliterators.AbstractSpliterator<T>(
            Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
          private int next;

          @Override
          public boolean tryAdvance(Consumer<? super T> action) {
            T found = element.apply(next);
            if (found != null) {
              next++;
              action.accept(found);
            }
            return found != null;
          }
        },
        false);
  }
}
