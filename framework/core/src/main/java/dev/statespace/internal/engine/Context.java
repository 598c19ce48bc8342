package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.Limit;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.SearchContext;
import dev.statespace.SearchListener;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.internal.Stop;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.Faults;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A run as a strategy sees it. A built-in strategy hands it a plan; any other searches through the
 * public methods.
 *
 * @param <S> the type of the states
 */
public final class Context<S extends State> implements SearchContext<S>, Run.Work<S> {
  /** A guess at a hash entry and a node, since the strategy's own structures cannot be measured. */
  private static final long BYTES_A_STATE = 64;

  private final Run<S> run;
  private final Map<S, Double> costsForListener = new HashMap<>();
  private int untilCheck;
  private long chargedStates;

  Context(Run<S> run) {
    this.run = run;
  }

  @Override
  public SearchResult<S> perform() {
    SearchResult<S> early = run.beforeSearch();
    if (early != null) {
      return early;
    }
    SearchResult<S> result = run.strategy().search(this);
    // A strategy could build a result without this context, and so without a replay.
    Optional<Solution<S>> best = result.best();
    if (best.isPresent() && !best.equals(run.findings().solution())) {
      improved(best.get().states());
      if (!best.equals(run.findings().solution())) {
        throw new ProblemException(
            run.strategy().name() + " returned a solution whose actions or cost do not replay");
      }
    }
    return result;
  }

  /** Runs a built-in algorithm to its end. */
  public static <S extends State> SearchResult<S> follow(SearchContext<S> context, Plan plan) {
    if (!(context instanceof Context<S> own)) {
      throw new UsageException("a built-in strategy needs the context that Search gives it");
    }
    return Objects.requireNonNull(new Driver<>(own.run, plan).advance(Long.MAX_VALUE));
  }

  @Override
  public Problem<S> problem() {
    return run.problem();
  }

  @Override
  public double maxCost() {
    return run.maxCost();
  }

  @Override
  public List<Successor<S>> expand(S state) {
    if (--untilCheck < 0) {
      untilCheck = run.checkLimits() - 1;
    }
    if (run.meter().claim(1) == 0) {
      throw new Stop(Limit.EXPANSIONS);
    }
    List<Successor<S>> successors;
    try {
      successors = problem().successors(state);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem(), "successors", state, thrown);
    }
    for (Successor<S> successor : successors) {
      Faults.requireLegalCost(problem(), state, successor);
    }
    run.meter().settle(1, 1, successors.size());
    SearchListener<S> listener = run.listener();
    if (listener != null) {
      Watcher.tell(() -> report(listener, state, successors));
    }
    return successors;
  }

  @Override
  public double estimate(S state) {
    Heuristic<S> heuristic = run.heuristic();
    double estimate;
    try {
      estimate = heuristic.estimate(state);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem(), "the heuristic", state, thrown);
    }
    if (!(estimate >= 0)) {
      throw new BadEstimate(state, estimate);
    }
    return estimate;
  }

  @Override
  public void stored(long states) {
    run.meter().noteStored(states);
    run.budget().charge((states - chargedStates) * BYTES_A_STATE);
    chargedStates = states;
  }

  @Override
  public void improved(List<S> path) {
    run.findings().offer(List.copyOf(path), 0);
    run.findings().announce();
  }

  @Override
  public SearchResult<S> solved(List<S> path, boolean optimal) {
    run.findings().offer(path, 0);
    return conclude(optimal ? Status.OPTIMAL : Status.FOUND);
  }

  @Override
  public SearchResult<S> exhausted() {
    return conclude(run.isBounded() ? Status.OUT_OF_BOUND : Status.EXHAUSTED);
  }

  @Override
  public SearchResult<S> gaveUp() {
    return conclude(Status.GAVE_UP);
  }

  private SearchResult<S> conclude(Status status) {
    return run.findings().conclude(status, run.statistics());
  }

  /** The strategy's frontier is its own, so this shows the cheapest paths that it has seen. */
  private void report(SearchListener<S> listener, S state, List<Successor<S>> successors) {
    if (costsForListener.putIfAbsent(state, 0.0) == null) {
      listener.reached(node(state, 0), null);
    }
    double cost = costsForListener.getOrDefault(state, 0.0);
    listener.expanded(node(state, cost));
    for (Successor<S> successor : successors) {
      double reached = cost + successor.cost();
      if (reached < costsForListener.getOrDefault(successor.state(), Double.POSITIVE_INFINITY)) {
        costsForListener.put(successor.state(), reached);
        listener.reached(node(successor.state(), reached), state);
      }
    }
  }

  private SearchListener.Node<S> node(S state, double cost) {
    double estimate = run.strategy().usesHeuristic() ? estimate(state) : 0;
    return new SearchListener.Node<>(state, cost, estimate, cost + estimate, false);
  }
}
