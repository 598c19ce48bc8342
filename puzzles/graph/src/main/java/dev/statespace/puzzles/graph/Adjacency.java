package dev.statespace.puzzles.graph;

import dev.statespace.StateSpace;
import dev.statespace.packed.Moves;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Arcs grouped by one of their ends, in flat arrays. */
final class Adjacency {
  private final int[] first;
  private final int[] arcs;
  private final int[] neighbours;
  private final double[] weights;

  /** A counting sort of the arcs by their near end, which keeps the given order in each group. */
  private Adjacency(
      int vertices,
      ArcList all,
      IntUnaryOperator order,
      IntUnaryOperator near,
      IntUnaryOperator far) {
    first = new int[vertices + 1];
    arcs = new int[all.count()];
    neighbours = new int[all.count()];
    weights = new double[all.count()];
    for (int arc = 0; arc < arcs.length; arc++) {
      first[near.applyAsInt(arc)]++;
    }
    for (int vertex = 1; vertex <= vertices; vertex++) {
      first[vertex] += first[vertex - 1];
    }
    for (int rank = arcs.length - 1; rank >= 0; rank--) {
      int arc = order.applyAsInt(rank);
      int at = --first[near.applyAsInt(arc)];
      arcs[at] = arc;
      neighbours[at] = far.applyAsInt(arc);
      weights[at] = all.weight(arc);
    }
  }

  static Adjacency incoming(int vertices, ArcList arcs) {
    return new Adjacency(vertices, arcs, IntUnaryOperator.identity(), arcs::head, arcs::tail);
  }

  /** Sorting the incoming arcs again leaves parallel ones side by side. */
  static Adjacency outgoing(int vertices, ArcList arcs, Adjacency incoming) {
    return new Adjacency(vertices, arcs, rank -> incoming.arcs[rank], arcs::tail, arcs::head);
  }

  /** Adds each arc at a vertex, with the arc's number as the move. */
  void addMoves(int vertex, Moves moves) {
    for (int at = first[vertex], end = first[vertex + 1]; at < end; at++) {
      moves.add(neighbours[at], arcs[at], weights[at]);
    }
  }

  /** Whether an outgoing arc has these ends and, but for rounding, this weight. */
  boolean has(int from, int to, double weight) {
    int found = Arrays.binarySearch(neighbours, first[from], first[from + 1], to);
    for (int step = -1; step <= 1 && found >= 0; step += 2) {
      for (int at = found;
          at >= first[from] && at < first[from + 1] && neighbours[at] == to;
          at += step) {
        if (Math.abs(weights[at] - weight) <= 1e-12 * weight) {
          return true;
        }
      }
    }
    return false;
  }

  /** The least cost from some vertices to each; infinity if there is no way. */
  double[] costsFrom(List<Integer> sources) {
    double[] costs = new double[first.length - 1];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    if (sources.isEmpty()) {
      return costs;
    }
    StateSpace.fromAny(sources)
        .<Integer>successors(
            (vertex, sink) ->
                addMoves(vertex, (next, arc, cost) -> sink.add(arc, (int) next, cost)))
        .distances()
        .stream()
        .forEach(reached -> costs[reached.state()] = reached.cost());
    return costs;
  }

  /** For each outgoing arc, how many arcs with the same ends the file has before it. */
  int[] earlierParallels() {
    int[] earlier = new int[arcs.length];
    for (int vertex = 0; vertex + 1 < first.length; vertex++) {
      for (int at = first[vertex] + 1; at < first[vertex + 1]; at++) {
        earlier[arcs[at]] = neighbours[at] == neighbours[at - 1] ? earlier[arcs[at - 1]] + 1 : 0;
      }
    }
    return earlier;
  }
}
