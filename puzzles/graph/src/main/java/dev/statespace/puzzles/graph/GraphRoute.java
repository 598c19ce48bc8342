package dev.statespace.puzzles.graph;

import dev.statespace.Heuristic;
import dev.statespace.OnGraph;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The way from some vertices to others. A state is a vertex's number, and a move is an arc's. */
final class GraphRoute implements DenseProblem, PackedReversible, OnGraph<Packed> {
  private final GraphGuide guide;
  private final VertexNames vertices;
  private final ArcList arcs;
  private final Adjacency outgoing;
  private final Adjacency incoming;
  private final int[] earlierParallels;
  private final Set<Trait> traits;
  private final List<Packed> starts;
  private final List<Packed> goals;
  private final boolean[] isGoal;

  GraphRoute(LoadedGraph graph, List<Integer> starts, List<Integer> goals, GraphGuide guide) {
    vertices = graph.vertices();
    arcs = graph.arcs();
    this.guide = guide;
    this.starts = starts.stream().map(Packed::new).toList();
    this.goals = goals.stream().map(Packed::new).toList();
    isGoal = new boolean[vertices.count()];
    for (int goal : goals) {
      isGoal[goal] = true;
    }
    incoming = Adjacency.incoming(vertices.count(), arcs);
    outgoing = Adjacency.outgoing(vertices.count(), arcs, incoming);
    earlierParallels = outgoing.earlierParallels();
    Set<Trait> declared = arcs.traits();
    declared.add(Trait.THREAD_SAFE);
    traits = Collections.unmodifiableSet(declared);
  }

  @Override
  public long packedStart() {
    return starts.get(0).bits();
  }

  @Override
  public List<Packed> starts() {
    return starts;
  }

  @Override
  public boolean isGoal(long vertex) {
    return isGoal[(int) vertex];
  }

  @Override
  public List<Packed> goals() {
    return goals;
  }

  @Override
  public Heuristic<Packed> heuristic() {
    return guide.toGoal();
  }

  @Override
  public Heuristic<Packed> heuristicToStart() {
    return guide.toStart();
  }

  @Override
  public Optional<Point> pointOf(Packed vertex) {
    List<Point> places = guide.places();
    return places.isEmpty() ? Optional.empty() : Optional.of(places.get((int) vertex.bits()));
  }

  @Override
  public void successors(long vertex, Moves moves) {
    outgoing.addMoves((int) vertex, moves);
  }

  @Override
  public void predecessors(long vertex, Moves moves) {
    incoming.addMoves((int) vertex, moves);
  }

  @Override
  public String action(int arc) {
    String ends = vertices.name(arcs.tail(arc)) + " -> " + vertices.name(arcs.head(arc));
    return earlierParallels[arc] == 0 ? ends : ends + " (edge " + (earlierParallels[arc] + 1) + ")";
  }

  @Override
  public long indexSize() {
    return vertices.count();
  }

  @Override
  public Set<Trait> traits() {
    return traits;
  }

  @Override
  public String draw(long vertex) {
    return vertices.name((int) vertex);
  }
}
