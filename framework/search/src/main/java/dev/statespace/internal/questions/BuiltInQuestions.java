package dev.statespace.internal.questions;

import dev.statespace.Closest;
import dev.statespace.Distances;
import dev.statespace.OptimalSolutions;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Questions;
import dev.statespace.internal.engine.Settings;
import java.util.function.Function;
import java.util.stream.Stream;

/** Hands each question to the class that answers it. */
public final class BuiltInQuestions implements Questions {
  @Override
  public <S extends State> Settings<S> limitedInMoves(Settings<S> settings) {
    return MoveLimitedTree.searching(settings);
  }

  @Override
  public <S extends State> OptimalSolutions<S> allOptimal(Settings<S> settings) {
    return OptimalPaths.of(settings);
  }

  @Override
  public <V, S extends State, P> Distances<V, P> distances(
      Settings<S> settings,
      Function<V, S> wrap,
      Function<S, V> unwrap,
      Function<Solution<S>, P> path) {
    return new SettledStates<>(settings, wrap, unwrap, path);
  }

  @Override
  public <S extends State> Stream<SearchResult<S>> eachGoal(Settings<S> settings) {
    return Ranking.ofGoals(settings);
  }

  @Override
  public <S extends State> Stream<SearchResult<S>> bestPaths(Settings<S> settings) {
    return Ranking.ofPaths(settings);
  }

  @Override
  public <S extends State> Closest<S> closest(Settings<S> settings) {
    return Approach.closest(settings);
  }
}
