package dev.statespace.check;

import dev.statespace.Costs;
import dev.statespace.Distances;
import dev.statespace.LimitException;
import dev.statespace.ProblemException;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.StateSpace.Route;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest known path between each state and a goal, or a start. In a part of a space the true
 * cost may be lower, so an estimate above one of these is surely too high.
 */
final class KnownPaths<S extends State> {
  /** A plugin does not say how it sums an estimate or a cost, so allow the longest path we hold. */
  private static final int TERMS = 1 << 20;

  private final PluginCalls<S> probe;
  private final List<Node<S>> nodes;
  private final boolean towardGoal;
  private final double[] costs;
  private @Nullable Distances<Integer, Route<Integer, Integer>> search;

  KnownPaths(PluginCalls<S> probe, List<Node<S>> nodes, boolean towardGoal) {
    this.probe = probe;
    this.nodes = nodes;
    this.towardGoal = towardGoal;
    costs = new double[nodes.size()];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    List<Integer> ends = nodes.stream().filter(this::isEnd).map(node -> node.id).toList();
    if (!ends.isEmpty()) {
      search = StateSpace.fromAny(ends).<Integer>successors(this::pushNeighbours).distances();
      try {
        search.stream().forEach(reached -> costs[reached.state()] = reached.cost());
      } catch (LimitException stopped) {
        probe.note("not every true cost was worked out, since " + stopped.getMessage());
      }
    }
  }

  static boolean exceeds(double cost, double other) {
    return Costs.isLess(other, cost, TERMS);
  }

  static boolean same(double cost, double other) {
    return !exceeds(cost, other) && !exceeds(other, cost);
  }

  /** Such as "these 5 moves reach the goal", with the cost unless it is their number. */
  String describe(Solution<S> path) {
    int length = path.actions().size();
    return (length == 1 ? "this move reaches " : "these " + length + " moves reach ")
        + (towardGoal ? "the goal" : "this state from a start")
        + (path.cost() == length ? "" : " at a cost of " + Numbers.format(path.cost()));
  }

  /** Infinite if no path is known. */
  double cost(Node<S> node) {
    return costs[node.id];
  }

  /** Whether a path of one move or more is known. */
  boolean hasPath(Node<S> node) {
    return !isEnd(node) && Double.isFinite(cost(node));
  }

  /** A known path, played forward: under a symmetry the nodes hold other states than it meets. */
  Solution<S> play(Node<S> node) {
    Route<Integer, Integer> route = Objects.requireNonNull(search).pathTo(node.id).orElseThrow();
    List<Node<S>> path = new ArrayList<>(route.states().stream().map(nodes::get).toList());
    if (towardGoal) {
      Collections.reverse(path);
    }
    List<S> states = new ArrayList<>(List.of(path.get(0).state));
    List<String> actions = new ArrayList<>();
    for (Node<S> next : path.subList(1, path.size())) {
      Successor<S> move =
          probe.problem.successors(states.get(actions.size())).stream()
              .filter(offered -> offered.state().equals(next.state))
              .min(Comparator.comparingDouble(Successor::cost))
              .orElseThrow(() -> new ProblemException("equal states have different moves"));
      states.add(move.state());
      actions.add(move.action());
    }
    return new Solution<>(states, actions, route.cost());
  }

  private boolean isEnd(Node<S> node) {
    return towardGoal ? node.isGoal : node.isStart;
  }

  private void pushNeighbours(Integer id, StateSpace.Sink<Integer, Integer> sink) {
    for (Edge<S> edge : towardGoal ? nodes.get(id).in : nodes.get(id).out) {
      Integer other = (towardGoal ? edge.from() : edge.to()).id;
      sink.add(other, other, probe.has(Trait.REWARDS) ? 1 : edge.cost());
    }
  }
}
