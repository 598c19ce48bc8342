package dev.statespace.benchmarks.handwritten;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The questions as people answer them by hand, with a {@code HashMap} and a {@code PriorityQueue}.
 *
 * @param moves the states that are one move from a state; the start is 0
 * @param toll what it costs to enter a state
 */
public record HashMapQuestions(IntFunction<List<Integer>> moves, IntToDoubleFunction toll) {
  private record Node(int state, double cost, int length, @Nullable Node parent)
      implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
      return Double.compare(cost, other.cost);
    }

    List<Integer> path() {
      List<Integer> path = new ArrayList<>();
      for (Node at = this; at != null; at = at.parent) {
        path.add(at.state);
      }
      Collections.reverse(path);
      return path;
    }
  }

  /** Every state's distance. */
  public Map<Integer, Double> distances() {
    return dijkstra(node -> {});
  }

  /** A cheapest path to each goal. */
  public List<List<Integer>> eachGoal(IntPredicate isGoal) {
    List<List<Integer>> paths = new ArrayList<>();
    dijkstra(
        node -> {
          if (isGoal.test(node.state)) {
            paths.add(node.path());
          }
        });
    return paths;
  }

  /** A cheapest path to a state of least estimate. */
  public List<Integer> closest(IntToDoubleFunction estimate) {
    Node[] best = {new Node(0, 0, 0, null)};
    double[] least = {estimate.applyAsDouble(0)};
    dijkstra(
        node -> {
          double here = estimate.applyAsDouble(node.state);
          if (here < least[0]) {
            least[0] = here;
            best[0] = node;
          }
        });
    return best[0].path();
  }

  /** The states on any cheapest path. */
  public Set<Integer> onBestPaths(int goal) {
    Map<Integer, Double> costs = new HashMap<>(Map.of(0, 0.0));
    Map<Integer, List<Integer>> before = new HashMap<>();
    Queue<Node> open = start();
    for (Node node = open.poll(); node != null && node.state != goal; node = open.poll()) {
      if (node.cost > costs.getOrDefault(node.state, 0.0)) {
        continue;
      }
      for (Integer next : moves.apply(node.state)) {
        double cost = node.cost + toll.applyAsDouble(next);
        Double known = costs.get(next);
        if (known == null || cost < known) {
          costs.put(next, cost);
          before.put(next, new ArrayList<>(List.of(node.state)));
          open.add(new Node(next, cost, 0, null));
        } else if (cost == known) {
          Objects.requireNonNull(before.get(next)).add(node.state);
        }
      }
    }
    Set<Integer> states = new HashSet<>(Set.of(goal));
    Deque<Integer> pending = new ArrayDeque<>(states);
    while (!pending.isEmpty()) {
      before.getOrDefault(pending.pop(), List.of()).stream()
          .filter(states::add)
          .forEach(pending::push);
    }
    return states;
  }

  /** The cheapest path of at most so many moves. */
  public List<Integer> within(int maxMoves, int goal) {
    Map<Integer, Integer> fewest = new HashMap<>();
    Queue<Node> open = start();
    for (Node node = open.poll(); node != null; node = open.poll()) {
      if (node.state == goal) {
        return node.path();
      }
      if (node.length < fewest.getOrDefault(node.state, maxMoves)) {
        fewest.put(node.state, node.length);
        for (Integer next : moves.apply(node.state)) {
          if (node.length + 1 < fewest.getOrDefault(next, maxMoves + 1)) {
            open.add(after(node, next));
          }
        }
      }
    }
    return List.of();
  }

  /** The cheapest paths of a space without cycles, found by expanding each state that often. */
  public List<List<Integer>> best(int count, int goal) {
    List<List<Integer>> paths = new ArrayList<>();
    Map<Integer, Integer> visits = new HashMap<>();
    Queue<Node> open = start();
    for (Node node = open.poll(); node != null && paths.size() < count; node = open.poll()) {
      if (node.state == goal) {
        paths.add(node.path());
      } else if (visits.merge(node.state, 1, Integer::sum) <= count) {
        for (Integer next : moves.apply(node.state)) {
          open.add(after(node, next));
        }
      }
    }
    return paths;
  }

  private Map<Integer, Double> dijkstra(Consumer<Node> settled) {
    Map<Integer, Double> costs = new HashMap<>(Map.of(0, 0.0));
    Queue<Node> open = start();
    for (Node node = open.poll(); node != null; node = open.poll()) {
      if (node.cost <= costs.getOrDefault(node.state, 0.0)) {
        settled.accept(node);
        for (Integer next : moves.apply(node.state)) {
          double cost = node.cost + toll.applyAsDouble(next);
          Double known = costs.get(next);
          if (known == null || cost < known) {
            costs.put(next, cost);
            open.add(new Node(next, cost, 0, node));
          }
        }
      }
    }
    return costs;
  }

  private Node after(Node node, int next) {
    return new Node(next, node.cost + toll.applyAsDouble(next), node.length + 1, node);
  }

  private static Queue<Node> start() {
    return new PriorityQueue<>(List.of(new Node(0, 0, 0, null)));
  }
}
