package dev.statespace.internal.questions;

import dev.statespace.CannotRunException;
import dev.statespace.Closest;
import dev.statespace.Distances;
import dev.statespace.OptimalSolutions;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Questions;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.strategy.optimise.BestPathFirst;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** Hands each question to the class that answers it. */
public final class BuiltInQuestions implements Questions {
  @Override
  public <S extends State> Settings<S> limitedInMoves(Settings<S> settings) {
    return settings.problem.dominance().isPresent()
        ? new Unlisted<S>(true, BestPathFirst::new).in(settings)
        : MoveLimitedTree.searching(settings);
  }

  @Override
  public <S extends State> OptimalSolutions<S> allOptimal(Settings<S> settings) {
    return OptimalPaths.of(ofEveryState(settings, "listing all the optimal solutions"));
  }

  @Override
  public <V, S extends State, P> Distances<V, P> distances(
      Settings<S> settings,
      Function<V, S> wrap,
      Function<S, V> unwrap,
      Function<Solution<S>, P> path) {
    return new SettledStates<>(ofEveryState(settings, "finding distances"), wrap, unwrap, path);
  }

  @Override
  public <S extends State> Stream<SearchResult<S>> eachGoal(Settings<S> settings) {
    return Ranking.ofGoals(ofEveryState(settings, "finding each goal"));
  }

  @Override
  public <S extends State> Stream<SearchResult<S>> bestPaths(Settings<S> settings) {
    return Ranking.ofPaths(ofEveryState(settings, "ranking paths"));
  }

  @Override
  public <S extends State> Closest<S> closest(Settings<S> settings) {
    return Approach.closest(ofEveryState(settings, "finding the closest state"));
  }

  @Override
  public <S extends State> BigInteger countPaths(Settings<S> settings) {
    return PathCount.of(settings);
  }

  /** For a question about costs, whose answer may hold states that others dominate. */
  private static <S extends State> Settings<S> ofEveryState(Settings<S> settings, String question) {
    if (settings.maximizes()) {
      throw new CannotRunException(question + " needs costs, and this problem has rewards");
    }
    Settings<S> changed = settings.copy();
    changed.heedsDominance = false;
    return changed;
  }
}
