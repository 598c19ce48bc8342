package dev.statespace.puzzles.graph;

import dev.statespace.Heuristic;
import dev.statespace.OnGraph.Point;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a search knows of a graph besides its edges.
 *
 * @param places where each vertex lies; empty if that is unknown
 * @param toGoal the estimate of the cost to a goal
 * @param toStart the estimate of the cost from the start
 */
record GraphGuide(List<Point> places, Heuristic<Packed> toGoal, Heuristic<Packed> toStart) {
  /** Leaves room for the rounding of distances and of sums such as 0.1 + 0.7. */
  private static final double SLACK = 1e-9;

  /** An estimate for each vertex. */
  private record VertexEstimates(
      IntToDoubleFunction values,
      @Override boolean isConsistent,
      @Override Optional<String> whyInadmissible)
      implements PackedHeuristic {
    @Override
    public double estimate(long vertex) {
      return values.applyAsDouble((int) vertex);
    }
  }

  /** A table of estimates comes before coordinates, and a file of those before attributes. */
  static GraphGuide of(
      LoadedGraph graph, List<Integer> starts, List<Integer> goals, GraphOptions options) {
    List<Point> places =
        options
            .find(GraphOptions.COORDINATES)
            .map(file -> VertexFile.coordinates(file, graph.vertices(), options))
            .orElse(graph.places());
    Optional<String> table = options.find(GraphOptions.ESTIMATES).filter(any -> !goals.isEmpty());
    return new GraphGuide(
        places,
        table.isEmpty()
            ? straightLine(places, graph, goals, true)
            : asWritten(
                VertexFile.estimates(table.get(), graph.vertices(), goals, options), graph, goals),
        straightLine(places, graph, starts, false));
  }

  /** At the least price of any arc, the straight line is consistent whatever the units are. */
  private static Heuristic<Packed> straightLine(
      List<Point> places, LoadedGraph graph, List<Integer> ends, boolean toGoal) {
    if (places.isEmpty() || ends.size() != 1) {
      return Heuristic.none();
    }
    ArcList arcs = graph.arcs();
    double[] prices =
        IntStream.range(0, arcs.count()).mapToDouble(arc -> price(places, arcs, arc)).toArray();
    double price =
        Arrays.stream(prices).filter(each -> each > 0 && Double.isFinite(each)).min().orElse(1);
    Point end = places.get(ends.get(0));
    double[] line =
        places.stream()
            .mapToDouble(place -> Math.min(ArcList.HEAVIEST, price * distance(place, end)))
            .toArray();
    if (Arrays.stream(prices).noneMatch(each -> each == 0)) {
      return new VertexEstimates(vertex -> (1 - SLACK) * line[vertex], true, Optional.empty());
    }
    // A free edge beats any price, so the true cost caps the line. Where the goal is out of reach,
    // the line stays whole, and says which vertex is closest.
    return toGoal ? capped(line, costsTo(ends, graph)) : Heuristic.none();
  }

  /** What an arc costs for a unit of its length; infinite or NaN if it has no length. */
  private static double price(List<Point> places, ArcList arcs, int arc) {
    return arcs.weight(arc) / distance(places.get(arcs.tail(arc)), places.get(arcs.head(arc)));
  }

  private static double distance(Point from, Point to) {
    return Math.hypot(from.x() - to.x(), from.y() - to.y());
  }

  private static Heuristic<Packed> asWritten(
      double[] table, LoadedGraph graph, List<Integer> goals) {
    ArcList arcs = graph.arcs();
    if (goals.stream().allMatch(goal -> table[goal] == 0)
        && IntStream.range(0, arcs.count())
            .allMatch(arc -> table[arcs.tail(arc)] <= arcs.weight(arc) + table[arcs.head(arc)])) {
      return new VertexEstimates(vertex -> table[vertex], true, Optional.empty());
    }
    double[] costs = costsTo(goals, graph);
    Optional<String> overestimate =
        IntStream.range(0, table.length)
            .filter(vertex -> table[vertex] > costs[vertex] * (1 + SLACK))
            .boxed()
            .max(Comparator.comparingDouble(vertex -> table[vertex] - costs[vertex]))
            .map(
                vertex ->
                    "the table overestimates at %s: it says %s, but the goal is %s away"
                        .formatted(
                            Snippet.quote(graph.vertices().name(vertex)),
                            plain(table[vertex]),
                            plain(costs[vertex])));
    return overestimate.isEmpty()
        ? capped(table, costs)
        : new VertexEstimates(vertex -> table[vertex], false, overestimate);
  }

  private static double[] costsTo(List<Integer> goals, LoadedGraph graph) {
    return Adjacency.incoming(graph.vertices().count(), graph.arcs()).costsFrom(goals);
  }

  private static Heuristic<Packed> capped(double[] estimates, double[] costs) {
    return new VertexEstimates(at -> Math.min(estimates[at], costs[at]), false, Optional.empty());
  }

  private static String plain(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : "inf";
  }
}
