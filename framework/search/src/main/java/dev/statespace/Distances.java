package dev.statespace;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cost of the cheapest path from the starts to each state. The search behind it goes only about
 * as far as the calls so far have needed, so the space may be infinite. Its limits cover all the
 * calls together: one that needs more throws {@link LimitException}, and what it gave before is
 * right.
 *
 * @param <S> the type of the states
 * @param <P> the type of the paths
 */
public interface Distances<S, P> {
  /**
   * A state and its distance.
   *
   * @param state the state
   * @param cost what the cheapest path to it costs
   * @param <S> the type of the states
   */
  record Reached<S>(S state, double cost) {}

  /** Each reachable state, the cheapest first. Every call begins again at the starts. */
  Stream<Reached<S>> stream();

  /** Searches to the end, and gives an unmodifiable map in the order of {@link #stream}. */
  Map<S, Double> toMap();

  /** A cheapest path to a state; empty if it is proven that there is none within the bounds. */
  Optional<P> pathTo(S state);
}
