package dev.statespace.lab.replay;

import dev.statespace.OnGraph.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Places a graph's vertices so that their distances on the page are near to their distances in
 * edges, by stochastic gradient descent on the stress (Zheng, Pawar and Goodman 2018). In a large
 * graph a vertex keeps its distance only from its neighbours and from a sample of pivots.
 */
final class GraphLayout {
  private static final int MOST_SPRINGS = 300_000;
  private static final int FEWEST_PIVOTS = 10;
  private static final int PASSES = 30;

  /** A small graph is laid out several times, since one attempt may leave it twisted. */
  private static final int MOST_ATTEMPTS = 12;

  /** The cheapest move from one vertex to another. */
  record Arc(int from, int to, double cost, String action) {}

  /** Moves the vertex toward this distance from the anchor. */
  private record Spring(int vertex, int anchor, int length) {}

  private final int size;
  private final List<List<Integer>> neighbours = new ArrayList<>();
  private final List<Spring> springs = new ArrayList<>();
  private final Random random = new Random(1);

  private GraphLayout(int size, List<Arc> arcs) {
    this.size = size;
    IntStream.range(0, size).forEach(vertex -> neighbours.add(new ArrayList<>()));
    for (Arc arc : arcs) {
      neighbours.get(arc.from()).add(arc.to());
      neighbours.get(arc.to()).add(arc.from());
    }
    int pivots = Math.min(size, Math.max(FEWEST_PIVOTS, MOST_SPRINGS / size));
    for (int i = 0; i < pivots; i++) {
      tieTo((int) ((long) i * size / pivots));
    }
    for (int vertex = 0; pivots < size && vertex < size; vertex++) {
      for (int neighbour : neighbours.get(vertex)) {
        springs.add(new Spring(vertex, neighbour, 1));
      }
    }
  }

  /** A point for each vertex. The same graph always gets the same points. */
  static List<Point> of(int size, List<Arc> arcs) {
    GraphLayout layout = new GraphLayout(size, arcs);
    int attempts = Math.min(MOST_ATTEMPTS, 1 + MOST_SPRINGS / 10 / (1 + layout.springs.size()));
    return IntStream.range(0, attempts)
        .mapToObj(attempt -> layout.relax())
        .min(Comparator.comparingDouble(layout::stress))
        .orElseThrow();
  }

  /** Ties every vertex to a pivot. Those that cannot reach it stay just beyond the farthest. */
  private void tieTo(int pivot) {
    int[] hops = new int[size];
    Arrays.fill(hops, -1);
    hops[pivot] = 0;
    List<Integer> queue = new ArrayList<>(List.of(pivot));
    for (int next = 0; next < queue.size(); next++) {
      for (int neighbour : neighbours.get(queue.get(next))) {
        if (hops[neighbour] < 0) {
          hops[neighbour] = hops[queue.get(next)] + 1;
          queue.add(neighbour);
        }
      }
    }
    int beyond = hops[queue.get(queue.size() - 1)] + 1;
    for (int vertex = 0; vertex < size; vertex++) {
      if (vertex != pivot) {
        springs.add(new Spring(vertex, pivot, hops[vertex] < 0 ? beyond : hops[vertex]));
      }
    }
  }

  private List<Point> relax() {
    double[] x = random.doubles(size).toArray();
    double[] y = random.doubles(size).toArray();
    double longest = springs.stream().mapToInt(Spring::length).max().orElse(1);
    Collections.shuffle(springs, random);
    for (int pass = 0; pass < PASSES; pass++) {
      // The rate falls from where every spring gets its way to where the shortest move a little.
      double rate = longest * longest * Math.pow(0.05 / longest / longest, pass / (PASSES - 1.0));
      for (Spring spring : springs) {
        double dx = x[spring.vertex] - x[spring.anchor];
        double dy = y[spring.vertex] - y[spring.anchor];
        double distance = Math.max(1e-9, Math.sqrt(dx * dx + dy * dy));
        double pull = Math.min(1, rate / spring.length / spring.length);
        double share = pull * (distance - spring.length) / distance;
        x[spring.vertex] -= share * dx;
        y[spring.vertex] -= share * dy;
      }
    }
    return IntStream.range(0, size).mapToObj(i -> new Point(x[i], y[i])).toList();
  }

  private double stress(List<Point> points) {
    double stress = 0;
    for (Spring spring : springs) {
      Point a = points.get(spring.vertex);
      Point b = points.get(spring.anchor);
      stress += Math.pow(Math.hypot(a.x() - b.x(), a.y() - b.y()) / spring.length - 1, 2);
    }
    return stress;
  }
}
