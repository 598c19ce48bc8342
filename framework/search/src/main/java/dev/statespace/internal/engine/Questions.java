package dev.statespace.internal.engine;

import dev.statespace.Closest;
import dev.statespace.Distances;
import dev.statespace.OptimalSolutions;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.service.BuiltIn;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** What can be asked besides one solution. The faces find it as they find the strategies. */
public interface Questions {
  /** The built-in answers, which are loaded when the first question is asked. */
  static Questions builtIn() {
    final class Once {
      static final Questions LOADED = BuiltIn.load(Questions.class).get(0);
    }
    return Once.LOADED;
  }

  /** The settings with which to look for one solution. */
  static <S extends State> Settings<S> forOneSolution(Settings<S> settings) {
    return settings.limitsMoves() && !settings.maximizes()
        ? builtIn().limitedInMoves(settings)
        : settings;
  }

  /** The settings of a search that counts moves apart from cost. */
  <S extends State> Settings<S> limitedInMoves(Settings<S> settings);

  /** Every optimal solution. */
  <S extends State> OptimalSolutions<S> allOptimal(Settings<S> settings);

  /** The distances to all states, with the states and the paths in the caller's own types. */
  <V, S extends State, P> Distances<V, P> distances(
      Settings<S> settings,
      Function<V, S> wrap,
      Function<S, V> unwrap,
      Function<Solution<S>, P> path);

  /** The cheapest way to each goal. */
  <S extends State> Stream<SearchResult<S>> eachGoal(Settings<S> settings);

  /** The solutions that pass no state twice, the cheapest first. */
  <S extends State> Stream<SearchResult<S>> bestPaths(Settings<S> settings);

  /** An optimal solution, or else the state of least estimate. */
  <S extends State> Closest<S> closest(Settings<S> settings);

  /** The number of paths from a start to a goal. */
  <S extends State> BigInteger countPaths(Settings<S> settings);
}
