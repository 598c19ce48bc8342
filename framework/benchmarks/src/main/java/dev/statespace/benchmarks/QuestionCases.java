package dev.statespace.benchmarks;

import dev.statespace.StateSpace;
import dev.statespace.StateSpace.Route;
import dev.statespace.benchmarks.Ratio.Side;
import dev.statespace.benchmarks.handwritten.HashMapQuestions;
import dev.statespace.benchmarks.peers.Peer.Found;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.YenKShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;

/**
 * Each question against plain code, on a square of cells with tolls. The states are {@code
 * Integer}s, which suit a {@code HashMap} best.
 */
final class QuestionCases {
  private static final int BEST_ON_SQUARE = 3;
  private static final int BEST_ON_ROADS = 100;
  private static final int TOWN_SIDE = 58;

  private final int side;
  private final int corner;
  private final int[] tolls;

  private QuestionCases(int side) {
    this.side = side;
    corner = side * side - 1;
    tolls = new Random(1).ints(corner + 1, 3, 10).toArray();
  }

  /** The roads are a DIMACS file's, or with no name a small square's. */
  static List<Ratio> ratios(InstanceSize size, String roads) {
    int side = size.pick(List.of(316, 1000, 3162));
    return List.of(
        ratio(
            "distances",
            side,
            q -> sum(q.space().distances().toMap().values(), cost -> cost),
            q -> sum(q.plain().distances().values(), cost -> cost)),
        ratio(
            "each-goal",
            side,
            q -> sum(q.space().until(q::isDepot).eachGoal().toList(), Route::cost),
            q -> sum(q.plain().eachGoal(q::isDepot), q::cost)),
        ratio(
            "best",
            side,
            q ->
                sum(
                    q.space(q::onward).to(q.corner).bestPaths().limit(BEST_ON_SQUARE).toList(),
                    Route::cost),
            q ->
                sum(
                    new HashMapQuestions(q::onward, q::toll).best(BEST_ON_SQUARE, q.corner),
                    q::cost)),
        ratio(
            "on-best-path",
            side,
            q -> q.space().to(q.corner).onBestPaths().size(),
            q -> q.plain().onBestPaths(q.corner).size()),
        ratio(
            "max-moves",
            side,
            q -> q.space().to(q.corner).maxMoves(2 * side).shortestPath().orElseThrow().cost(),
            q -> q.cost(q.plain().within(2 * side, q.corner))),
        ratio(
            "closest",
            side,
            q -> q.space().to(-1).guidedBy(q::toOutside).closest().cost(),
            q -> q.cost(q.plain().closest(q::toOutside))),
        new Ratio(
            "question-best-roads",
            1,
            onRoads("expression", roads, QuestionCases::bestPaths),
            onRoads("JGraphT Yen", roads, QuestionCases::yen)));
  }

  private static Ratio ratio(
      String name,
      int side,
      ToDoubleFunction<QuestionCases> ours,
      ToDoubleFunction<QuestionCases> plain) {
    Supplier<QuestionCases> square = () -> new QuestionCases(side);
    return new Ratio(
        "question-" + name, 1, side("expression", square, ours), side("HashMap", square, plain));
  }

  private static Side onRoads(
      String name, String file, ToDoubleFunction<Graph<Integer, DefaultWeightedEdge>> answer) {
    return side(name, () -> roads(file), answer);
  }

  static <T> Side side(String name, Supplier<T> setUp, ToDoubleFunction<T> answer) {
    return new Side(
        name,
        () -> {
          T instance = setUp.get();
          return () -> new Found(answer.applyAsDouble(instance), 0);
        });
  }

  private static double bestPaths(Graph<Integer, DefaultWeightedEdge> roads) {
    return StateSpace.from(1)
        .actions(roads::outgoingEdgesOf, (from, road) -> roads.getEdgeTarget(road))
        .costs((from, road) -> roads.getEdgeWeight(road))
        .to(roads.vertexSet().size())
        .bestPaths()
        .limit(BEST_ON_ROADS)
        .mapToDouble(Route::cost)
        .sum();
  }

  private static double yen(Graph<Integer, DefaultWeightedEdge> roads) {
    return sum(
        new YenKShortestPath<>(roads).getPaths(1, roads.vertexSet().size(), BEST_ON_ROADS),
        GraphPath::getWeight);
  }

  /** Both sides get only the first of parallel roads, since they might count those differently. */
  private static Graph<Integer, DefaultWeightedEdge> roads(String file) {
    Graph<Integer, DefaultWeightedEdge> roads =
        new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    if (file.isEmpty()) {
      QuestionCases town = new QuestionCases(TOWN_SIDE);
      for (int cell = 0; cell <= town.corner; cell++) {
        for (int next : town.around(cell)) {
          Graphs.addEdgeWithVertices(roads, cell + 1, next + 1, town.toll(next));
        }
      }
      return roads;
    }
    try (Stream<String> lines = Files.lines(Path.of(file))) {
      lines
          .filter(line -> line.startsWith("a "))
          .map(line -> Stream.of(line.split("\\s+")).skip(1).map(Integer::valueOf).toList())
          .forEach(arc -> Graphs.addEdgeWithVertices(roads, arc.get(0), arc.get(1), arc.get(2)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return roads;
  }

  private StateSpace<Integer, Integer> space() {
    return space(this::around);
  }

  private StateSpace<Integer, Integer> space(Function<Integer, List<Integer>> moves) {
    return StateSpace.from(0).moves(moves).costs((from, to) -> toll(to));
  }

  private HashMapQuestions plain() {
    return new HashMapQuestions(this::around, this::toll);
  }

  private List<Integer> onward(int cell) {
    List<Integer> next = new ArrayList<>(4);
    if (cell % side < side - 1) {
      next.add(cell + 1);
    }
    if (cell + side <= corner) {
      next.add(cell + side);
    }
    return next;
  }

  private List<Integer> around(int cell) {
    List<Integer> next = onward(cell);
    if (cell % side > 0) {
      next.add(cell - 1);
    }
    if (cell >= side) {
      next.add(cell - side);
    }
    return next;
  }

  private double toll(int cell) {
    return tolls[cell];
  }

  private boolean isDepot(int cell) {
    return cell % 9973 == 1;
  }

  /** The steps to a place beyond the far corner. */
  private double toOutside(int cell) {
    return 2 * side - cell / side - cell % side;
  }

  private double cost(List<Integer> path) {
    return sum(path.subList(1, path.size()), this::toll);
  }

  private static <T> double sum(Collection<T> all, ToDoubleFunction<T> value) {
    return all.stream().mapToDouble(value).sum();
  }
}
