package dev.statespace.internal.questions;

import dev.statespace.Distances;
import dev.statespace.Limit;
import dev.statespace.LimitException;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.BareValues;
import dev.statespace.internal.space.Playback;
import dev.statespace.kit.SearchTree;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The distances that a {@link CheapestFirst} search has found, and finds as they are asked for.
 *
 * @param <S> the type of the caller's states
 * @param <T> the type of the problem's states
 * @param <P> the type of the caller's paths
 */
public final class SettledStates<S, T extends State, P> implements Distances<S, P> {
  private final Question<T, CheapestFirst<T>> question;
  private final Function<S, T> wrap;
  private final Function<T, S> unwrap;
  private final Function<Solution<T>, P> pathOf;

  /** Nothing is searched yet. */
  public SettledStates(
      Settings<T> settings,
      Function<S, T> wrap,
      Function<T, S> unwrap,
      Function<Solution<T>, P> pathOf) {
    Settings<T> goalless = settings.copy();
    goalless.heedsProof = false;
    // A problem's bounds are on its solutions, but those of an expression are on every question.
    goalless.heedsCostBound = settings.problem instanceof BareValues;
    question = new Question<>(goalless, false, run -> new CheapestFirst<>(run, false));
    this.wrap = wrap;
    this.unwrap = unwrap;
    this.pathOf = pathOf;
  }

  @Override
  public Stream<Reached<S>> stream() {
    return Question.lazily(this::reached);
  }

  @Override
  public synchronized Optional<P> pathTo(S state) {
    T sought = wrap.apply(state);
    Playback<T> path =
        whole(
            question.answer(
                found -> isTableWhole() && found.find(sought) != SearchTree.NONE,
                found -> found.pathTo(found.find(sought))));
    return Optional.ofNullable(path).map(Playback::solution).map(pathOf);
  }

  @Override
  public synchronized Map<S, Double> toMap() {
    whole(question.advanceUntil(found -> false));
    return Collections.unmodifiableMap(new View(question.algorithm().orElseThrow()));
  }

  private synchronized @Nullable Reached<S> reached(int rank) {
    CheapestFirst<T> search = whole(question.advanceUntil(found -> found.size() > rank));
    return search == null
        ? null
        : new Reached<>(unwrap.apply(search.state(rank)), search.cost(rank));
  }

  /** An answer, or null if it is proven that there is none. */
  private <A> @Nullable A whole(@Nullable A answer) {
    if (answer == null && limit() != null) {
      throw new LimitException(Objects.requireNonNull(limit()));
    }
    return answer;
  }

  /** Memory may have run out while the table was being rebuilt. */
  private boolean isTableWhole() {
    return limit() != Limit.MEMORY;
  }

  private @Nullable Limit limit() {
    return question.end().orElse(null) instanceof SearchResult.LimitReached<T> stopped
        ? stopped.limit()
        : null;
  }

  /** The finished search's own table, as a map. */
  private final class View extends AbstractMap<S, Double> {
    private final CheapestFirst<T> search;

    View(CheapestFirst<T> search) {
      this.search = search;
    }

    @Override
    @SuppressWarnings("unchecked") // A map may throw ClassCastException for a key of another type.
    public @Nullable Double get(@Nullable Object state) {
      synchronized (SettledStates.this) {
        int node = state == null ? SearchTree.NONE : search.find(wrap.apply((S) state));
        return node == SearchTree.NONE ? null : search.costTo(node);
      }
    }

    @Override
    public boolean containsKey(@Nullable Object state) {
      return get(state) != null;
    }

    @Override
    public Set<Entry<S, Double>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public Iterator<Entry<S, Double>> iterator() {
          return SettledStates.this.stream().map(at -> Map.entry(at.state(), at.cost())).iterator();
        }

        @Override
        public int size() {
          return search.size();
        }
      };
    }
  }
}
