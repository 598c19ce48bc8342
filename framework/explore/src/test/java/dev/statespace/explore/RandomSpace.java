package dev.statespace.explore;

import dev.statespace.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/** A graph to explore, and what JGraphT says about it. */
public record RandomSpace(
    List<List<Integer>> out,
    List<List<Integer>> in,
    List<Integer> starts,
    List<Integer> goals,
    boolean twoWay) {

  public record Census(List<Long> layers, long moves, long goals, long deadEnds) {
    public static Census of(Exploration<?> found) {
      return new Census(found.layers(), found.moves(), found.goals(), found.deadEnds().orElse(-1));
    }
  }

  /** Random moves, loops and parallel ones included, with two goals. */
  public static RandomSpace random(long seed, int size, int moves, int starts, boolean twoWay) {
    Random random = new Random(seed);
    List<Integer> from = random.ints(starts, 0, size).boxed().toList();
    List<Integer> goals = random.ints(2, 0, size).distinct().boxed().toList();
    RandomSpace network = new RandomSpace(lists(size), lists(size), from, goals, twoWay);
    for (int move = 0; move < moves; move++) {
      network.join(random.nextInt(size), random.nextInt(size));
    }
    return network;
  }

  /** One-way moves from 0 up to the last node, and from there back to 1. The goal is 0. */
  public static RandomSpace lasso(int size) {
    RandomSpace network = new RandomSpace(lists(size), lists(size), List.of(0), List.of(0), false);
    IntStream.range(0, size).forEach(node -> network.join(node, node + 1 < size ? node + 1 : 1));
    return network;
  }

  public Census expected() {
    Graph<Integer, DefaultEdge> graph = graph();
    List<Long> layers = new ArrayList<>();
    List<Integer> reached = search(graph, starts, layers);
    Set<Integer> solvable =
        Set.copyOf(search(new EdgeReversedGraph<>(graph), goals, new ArrayList<>()));
    return new Census(
        layers,
        reached.stream().mapToLong(node -> out.get(node).size()).sum(),
        reached.stream().filter(goals::contains).count(),
        reached.stream().filter(node -> !solvable.contains(node)).count());
  }

  List<Long> expectedBackward() {
    List<Long> layers = new ArrayList<>();
    search(new EdgeReversedGraph<>(graph()), goals, layers);
    return layers;
  }

  Set<Trait> traits() {
    return twoWay ? Set.of(Trait.THREAD_SAFE, Trait.TWO_WAY) : Set.of(Trait.THREAD_SAFE);
  }

  private void join(int from, int to) {
    out.get(from).add(to);
    in.get(to).add(from);
    if (twoWay) {
      out.get(to).add(from);
      in.get(from).add(to);
    }
  }

  private Graph<Integer, DefaultEdge> graph() {
    Graph<Integer, DefaultEdge> graph = new DirectedPseudograph<>(DefaultEdge.class);
    IntStream.range(0, out.size()).forEach(graph::addVertex);
    IntStream.range(0, out.size())
        .forEach(from -> out.get(from).forEach(to -> graph.addEdge(from, to)));
    return graph;
  }

  /** JGraphT searches from one vertex, so an extra one leads to all the roots. */
  private static List<Integer> search(
      Graph<Integer, DefaultEdge> graph, List<Integer> roots, List<Long> layers) {
    graph.addVertex(-1);
    roots.forEach(root -> graph.addEdge(-1, root));
    BreadthFirstIterator<Integer, DefaultEdge> search = new BreadthFirstIterator<>(graph, -1);
    search.next();
    List<Integer> reached = new ArrayList<>();
    search.forEachRemaining(reached::add);
    for (int node : reached) {
      int depth = search.getDepth(node) - 1;
      if (depth == layers.size()) {
        layers.add(0L);
      }
      layers.set(depth, layers.get(depth) + 1);
    }
    graph.removeVertex(-1);
    return reached;
  }

  private static List<List<Integer>> lists(int size) {
    return Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
  }
}
