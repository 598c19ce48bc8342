package dev.statespace.internal.questions;

import dev.statespace.CannotRunException;
import dev.statespace.OptimalSolutions;
import dev.statespace.ProblemException;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Driver;
import dev.statespace.internal.engine.Settings;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * All of a problem's optimal solutions.
 *
 * @param <S> the type of the states
 */
public final class OptimalPaths<S extends State> implements OptimalSolutions<S> {
  private final SearchResult<S> result;
  private final @Nullable SolutionGraph<S> graph;

  private OptimalPaths(SearchResult<S> result, @Nullable SolutionGraph<S> graph) {
    this.result = result;
    this.graph = graph;
  }

  /** Searches for them under the settings' limits. */
  public static <S extends State> OptimalSolutions<S> of(Settings<S> settings) {
    if (settings.limitsMoves()) {
      throw new CannotRunException(
          "all the optimal solutions can be found within a limit on moves only if the problem"
              + " declares that every move costs 1");
    }
    AtomicReference<@Nullable SolutionGraph<S>> graph = new AtomicReference<>();
    Unlisted<S> strategy =
        new Unlisted<>(true, run -> new ExhaustiveAStar<>(run, graph::set).seed());
    SearchResult<S> result =
        new Driver<>(strategy.in(settings)).onFullHeap(() -> graph.set(null)).toEnd();
    return new OptimalPaths<>(result, graph.get());
  }

  @Override
  public SearchResult<S> result() {
    return result;
  }

  @Override
  public Optional<BigInteger> count() {
    requireFinished();
    return graph == null ? Optional.of(BigInteger.ZERO) : graph.count();
  }

  @Override
  public List<S> states() {
    requireFinished();
    return graph == null ? List.of() : graph.states();
  }

  @Override
  public Stream<Solution<S>> stream() {
    requireAdmissible();
    if (graph == null) {
      return Stream.empty();
    }
    return StreamSupport.stream(new SimplePaths<>(graph), false);
  }

  private void requireAdmissible() {
    if (result instanceof SearchResult.Solved<S> solved && !solved.optimal()) {
      throw new ProblemException(
          "the heuristic says more than the rest of a solution costs, so the optimal solutions are"
              + " unknown; it must not overestimate");
    }
  }

  private void requireFinished() {
    requireAdmissible();
    if (result instanceof SearchResult.LimitReached<S>) {
      throw new IllegalStateException("the search reached a limit, so the solutions are unknown");
    }
  }
}
