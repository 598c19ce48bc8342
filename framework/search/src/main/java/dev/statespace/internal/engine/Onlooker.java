package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reports the expansions of a strategy that keeps its frontier to itself, with the cheapest paths
 * that those expansions have shown.
 */
final class Onlooker<S extends State> {
  private final SearchListener<S> listener;
  private final Heuristic<S> heuristic;
  private final boolean backward;
  private final Map<S, Double> costs = new HashMap<>();

  Onlooker(SearchListener<S> listener, Heuristic<S> heuristic, boolean backward) {
    this.listener = listener;
    this.heuristic = heuristic;
    this.backward = backward;
  }

  void expanded(S state, List<Successor<S>> successors) {
    if (costs.putIfAbsent(state, 0.0) == null) {
      listener.reached(node(state, 0), null);
    }
    double cost = costs.getOrDefault(state, 0.0);
    listener.expanded(node(state, cost));
    for (Successor<S> successor : successors) {
      double reached = cost + successor.cost();
      if (reached < costs.getOrDefault(successor.state(), Double.POSITIVE_INFINITY)) {
        costs.put(successor.state(), reached);
        listener.reached(node(successor.state(), reached), state);
      }
    }
  }

  private SearchListener.Node<S> node(S state, double cost) {
    double estimate = heuristic.estimate(state);
    return new SearchListener.Node<>(state, cost, estimate, cost + estimate, backward);
  }
}
