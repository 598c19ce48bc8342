package dev.statespace.check;

import dev.statespace.Costs;
import dev.statespace.State;
import dev.statespace.check.Node.Edge;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest known path between each state and a goal, or a start, by Dijkstra's algorithm. In a
 * part of a space the true cost may be lower, so an estimate above one of these is surely too high.
 */
final class KnownPaths<S extends State> {
  private record Entry<S extends State>(Node<S> node, double cost) {}

  /** A plugin does not say how it sums an estimate or a cost, so allow the longest path we hold. */
  private static final int TERMS = 1 << 20;

  private final boolean towardGoal;
  private final double[] costs;
  private final int[] moves;
  private final List<@Nullable Edge<S>> steps;

  private KnownPaths(List<Node<S>> nodes, boolean towardGoal) {
    this.towardGoal = towardGoal;
    costs = new double[nodes.size()];
    moves = new int[nodes.size()];
    steps = new ArrayList<>(Collections.nCopies(nodes.size(), null));
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    Queue<Entry<S>> queue = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
    for (Node<S> node : nodes) {
      if (towardGoal ? node.isGoal : node.isStart) {
        costs[node.id] = 0;
        queue.add(new Entry<>(node, 0));
      }
    }
    for (Entry<S> entry = queue.poll(); entry != null; entry = queue.poll()) {
      if (entry.cost() == costs[entry.node().id]) {
        relax(entry.node(), queue);
      }
    }
  }

  static <S extends State> KnownPaths<S> toGoal(List<Node<S>> nodes) {
    return new KnownPaths<>(nodes, true);
  }

  static <S extends State> KnownPaths<S> fromStart(List<Node<S>> nodes) {
    return new KnownPaths<>(nodes, false);
  }

  static boolean exceeds(double cost, double other) {
    return Costs.isLess(other, cost, TERMS);
  }

  static boolean same(double cost, double other) {
    return !exceeds(cost, other) && !exceeds(other, cost);
  }

  /** Such as "these 5 moves reach the goal", with the cost unless it is their number. */
  String describe(Node<S> node) {
    int length = moves(node);
    return (length == 1 ? "this move reaches " : "these " + length + " moves reach ")
        + (towardGoal ? "the goal" : "this state from a start")
        + (cost(node) == length ? "" : " at a cost of " + Numbers.format(cost(node)));
  }

  /** Infinite if no path is known. */
  double cost(Node<S> node) {
    return costs[node.id];
  }

  /** The length of the path; 0 if none is known. */
  int moves(Node<S> node) {
    return moves[node.id];
  }

  /** The path's moves, in the order in which they are made. */
  List<Edge<S>> path(Node<S> node) {
    List<Edge<S>> path = new ArrayList<>();
    Edge<S> edge = steps.get(node.id);
    while (edge != null) {
      path.add(edge);
      edge = steps.get((towardGoal ? edge.to() : edge.from()).id);
    }
    if (!towardGoal) {
      Collections.reverse(path);
    }
    return path;
  }

  private void relax(Node<S> node, Queue<Entry<S>> queue) {
    for (Edge<S> edge : towardGoal ? node.in : node.out) {
      Node<S> other = towardGoal ? edge.from() : edge.to();
      double cost = costs[node.id] + edge.cost();
      if (cost < costs[other.id]) {
        costs[other.id] = cost;
        moves[other.id] = moves[node.id] + 1;
        steps.set(other.id, edge);
        queue.add(new Entry<>(other, cost));
      }
    }
  }
}
