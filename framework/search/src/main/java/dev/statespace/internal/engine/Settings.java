package dev.statespace.internal.engine;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.SearchStrategy;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.Trait;
import dev.statespace.internal.batch.SharedResources;
import dev.statespace.internal.service.BuiltIn;
import dev.statespace.kit.KitStrategy;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Search} has been told. Each change is made to a fresh copy.
 *
 * @param <S> the type of the states
 */
public final class Settings<S extends State> {
  /** The value of {@link #maxMoves} that is no limit. */
  public static final int ANY_MOVES = Integer.MAX_VALUE;

  public final Problem<S> problem;
  public @Nullable Catalog catalog;
  public @Nullable SearchStrategy strategy;
  public @Nullable Heuristic<S> heuristic;
  public @Nullable Configured<HeuristicFactory> namedHeuristic;
  public long timeoutNanos = Long.MAX_VALUE;
  public long maxExpansions = Long.MAX_VALUE;
  public long maxMemory = Long.MAX_VALUE;
  public double maxCost = Double.POSITIVE_INFINITY;
  public int maxMoves = ANY_MOVES;

  /** Whether the problem's own proof that there is no solution, and its bounds, apply. */
  public boolean heedsProof = true;

  public boolean heedsCostBound = true;
  public boolean heedsDominance = true;
  public int threads = 1;
  public @Nullable Batch batch;
  public @Nullable SharedResources shared;
  public @Nullable SearchListener<S> listener;
  public @Nullable Consumer<Statistics> progress;
  public @Nullable ObjDoubleConsumer<Solution<S>> improvement;

  /** The defaults. */
  public Settings(Problem<S> problem) {
    this.problem = Objects.requireNonNull(problem, "problem");
  }

  /** The lower of the caller's limit on moves and the problem's own. */
  public int moveLimit() {
    return heedsCostBound ? Math.min(maxMoves, problem.moveBound()) : maxMoves;
  }

  /** Whether moves must be counted apart from cost. Where each costs 1, a bound on cost serves. */
  public boolean limitsMoves() {
    return moveLimit() != ANY_MOVES
        && (maximizes() || !problem.traits().contains(Trait.UNIT_COSTS));
  }

  /** Whether the problem's moves earn rewards. */
  public boolean maximizes() {
    return problem.traits().contains(Trait.REWARDS);
  }

  /** The caller's bound on cost, with that on moves where they are the same thing. */
  double costLimit() {
    return moveLimit() == ANY_MOVES || limitsMoves() ? maxCost : Math.min(maxCost, moveLimit());
  }

  /** Where names are looked up. */
  public Catalog catalog() {
    return catalog != null ? catalog : Catalog.installed();
  }

  /** The chosen strategy, or else the default. */
  SearchStrategy strategy() {
    return strategy != null ? strategy : builtIn("auto");
  }

  /** A built-in strategy. A given catalog has it loaded already, which saves opening the jar. */
  KitStrategy builtIn(String name) {
    for (Named entry : catalog == null ? List.<Named>of() : catalog.entries()) {
      if (entry instanceof KitStrategy own && name.equals(own.name()) && BuiltIn.provides(own)) {
        return own;
      }
    }
    return OwnStrategies.named(name);
  }

  /** A copy to change. */
  public Settings<S> copy() {
    Settings<S> copy = new Settings<>(problem);
    copy.catalog = catalog;
    copy.strategy = strategy;
    copy.heuristic = heuristic;
    copy.namedHeuristic = namedHeuristic;
    copy.timeoutNanos = timeoutNanos;
    copy.maxExpansions = maxExpansions;
    copy.maxMemory = maxMemory;
    copy.maxCost = maxCost;
    copy.maxMoves = maxMoves;
    copy.heedsProof = heedsProof;
    copy.heedsCostBound = heedsCostBound;
    copy.heedsDominance = heedsDominance;
    copy.threads = threads;
    copy.batch = batch;
    copy.shared = shared;
    copy.listener = listener;
    copy.progress = progress;
    copy.improvement = improvement;
    return copy;
  }
}
