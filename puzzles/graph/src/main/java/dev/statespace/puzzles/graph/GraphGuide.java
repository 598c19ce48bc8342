package dev.statespace.puzzles.graph;

import dev.statespace.Heuristic;
import dev.statespace.OnGraph.Point;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
  private static final class VertexEstimates implements PackedHeuristic {
    private final double[] values;
    private final boolean consistent;
    private final Optional<String> overestimate;

    VertexEstimates(double[] values, boolean consistent, Optional<String> overestimate) {
      this.values = values;
      this.consistent = consistent;
      this.overestimate = overestimate;
    }

    @Override
    public double estimate(long vertex) {
      return values[(int) vertex];
    }

    @Override
    public boolean isConsistent() {
      return consistent;
    }

    @Override
    public Optional<String> whyInadmissible() {
      return overestimate;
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
    Heuristic<Packed> toGoal = Heuristic.none();
    Heuristic<Packed> toStart = Heuristic.none();
    if (!places.isEmpty() && goals.size() == 1) {
      ArcList arcs = graph.arcs();
      double price =
          IntStream.range(0, arcs.count())
              .mapToDouble(arc -> price(places, arcs, arc))
              .filter(each -> each > 0)
              .min()
              .orElse(1);
      double[] line = straightLines(places, goals.get(0), Double.isFinite(price) ? price : 1);
      if (IntStream.range(0, arcs.count()).anyMatch(arc -> price(places, arcs, arc) == 0)) {
        // A free edge beats any price, so the true cost caps the line. Where the goal is out of
        // reach, the line stays whole, and says which vertex is closest.
        toGoal = new VertexEstimates(capped(line, costsTo(goals, graph)), false, Optional.empty());
      } else {
        toGoal = new VertexEstimates(line, true, Optional.empty());
        if (starts.size() == 1) {
          toStart =
              new VertexEstimates(
                  straightLines(places, starts.get(0), Double.isFinite(price) ? price : 1),
                  true,
                  Optional.empty());
        }
      }
    }
    Optional<String> table = options.find(GraphOptions.ESTIMATES);
    if (table.isPresent() && !goals.isEmpty()) {
      toGoal =
          asWritten(
              VertexFile.estimates(table.get(), graph.vertices(), goals, options), graph, goals);
    }
    return new GraphGuide(places, toGoal, toStart);
  }

  /** What an arc costs for a unit of its length; infinite or NaN if it has no length. */
  private static double price(List<Point> places, ArcList arcs, int arc) {
    return arcs.weight(arc) / distance(places.get(arcs.tail(arc)), places.get(arcs.head(arc)));
  }

  /** At the least price of any arc, the straight line is consistent whatever the units are. */
  private static double[] straightLines(List<Point> places, int end, double price) {
    return places.stream()
        .mapToDouble(
            place ->
                Math.min(ArcList.HEAVIEST, (1 - SLACK) * price * distance(place, places.get(end))))
        .toArray();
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
      return new VertexEstimates(table, true, Optional.empty());
    }
    double[] costs = costsTo(goals, graph);
    Optional<String> overestimate =
        IntStream.range(0, table.length)
            .filter(vertex -> table[vertex] > costs[vertex] * (1 + SLACK))
            .mapToObj(
                vertex ->
                    "the table overestimates at %s: it says %s, but the goal is %s away"
                        .formatted(
                            Snippet.quote(graph.vertices().name(vertex)),
                            plain(table[vertex]),
                            plain(costs[vertex])))
            .findFirst();
    return new VertexEstimates(
        overestimate.isPresent() ? table : capped(table, costs), false, overestimate);
  }

  private static double[] costsTo(List<Integer> goals, LoadedGraph graph) {
    return Adjacency.incoming(graph.vertices().count(), graph.arcs()).costsFrom(goals);
  }

  private static double[] capped(double[] estimates, double[] costs) {
    Arrays.setAll(estimates, vertex -> Math.min(estimates[vertex], costs[vertex]));
    return estimates;
  }

  private static String plain(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : "inf";
  }
}
