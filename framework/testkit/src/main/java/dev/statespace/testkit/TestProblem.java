package dev.statespace.testkit;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.PackedReversible;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import dev.statespace.testkit.TestGraph.Arc;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A test graph as a problem. Its subclasses give it in each form that a state can take. */
abstract class TestProblem<S extends State> implements Problem<S> {
  record Vertex(int number) implements State {}

  /** Receives an arc: the vertex at its other end, its number and its cost. */
  interface Arcs {
    void add(int vertex, int move, double cost);
  }

  final TestGraph graph;
  final EstimateKind guidance;

  TestProblem(TestGraph graph, EstimateKind guidance) {
    this.graph = graph;
    this.guidance = guidance;
  }

  static List<TestProblem<?>> inEveryForm(TestGraph graph, EstimateKind guidance) {
    return List.of(
        new ObjectForm(graph, guidance),
        new ReversibleForm(graph, guidance),
        new PackedForm(graph, guidance),
        new ReversibleDenseForm(graph, guidance),
        new WideForm(graph, guidance));
  }

  abstract S state(int vertex);

  abstract int vertex(S state);

  @Override
  public List<S> starts() {
    return graph.starts().stream().map(this::state).toList();
  }

  public List<S> goals() {
    return graph.goals().stream().map(this::state).toList();
  }

  @Override
  public Heuristic<S> heuristic() {
    return guidance.heuristic(graph.toGoal(), this::vertex);
  }

  public Heuristic<S> heuristicToStart() {
    return guidance.heuristic(graph.fromStart(), this::vertex);
  }

  @Override
  public Set<Trait> traits() {
    return graph.traits();
  }

  public String action(int move) {
    return graph.arcs().get(move).toString();
  }

  void arcsAt(int vertex, boolean leaving, Arcs arcs) {
    for (int move = 0; move < graph.arcs().size(); move++) {
      Arc arc = graph.arcs().get(move);
      if (vertex == (leaving ? arc.from() : arc.to())) {
        arcs.add(leaving ? arc.to() : arc.from(), move, arc.cost());
      }
    }
  }

  @Override
  public String toString() {
    return graph + " as " + getClass().getSimpleName() + ", with the heuristic " + guidance;
  }

  static class ObjectForm extends TestProblem<Vertex> {
    ObjectForm(TestGraph graph, EstimateKind guidance) {
      super(graph, guidance);
    }

    @Override
    Vertex state(int vertex) {
      return new Vertex(vertex);
    }

    @Override
    int vertex(Vertex state) {
      return state.number();
    }

    @Override
    public Vertex start() {
      return starts().get(0);
    }

    @Override
    public boolean isGoal(Vertex state) {
      return graph.goals().contains(state.number());
    }

    @Override
    public List<Successor<Vertex>> successors(Vertex state) {
      return moves(state, true);
    }

    List<Successor<Vertex>> moves(Vertex state, boolean leaving) {
      List<Successor<Vertex>> moves = new ArrayList<>();
      arcsAt(
          state.number(),
          leaving,
          (vertex, move, cost) -> moves.add(Successor.of(action(move), state(vertex), cost)));
      return moves;
    }
  }

  static final class ReversibleForm extends ObjectForm implements Reversible<Vertex> {
    ReversibleForm(TestGraph graph, EstimateKind guidance) {
      super(graph, guidance);
    }

    @Override
    public List<Successor<Vertex>> predecessors(Vertex state) {
      return moves(state, false);
    }
  }

  static class PackedForm extends TestProblem<Packed> implements PackedProblem {
    PackedForm(TestGraph graph, EstimateKind guidance) {
      super(graph, guidance);
    }

    @Override
    Packed state(int vertex) {
      return new Packed(vertex);
    }

    @Override
    int vertex(Packed state) {
      return (int) state.bits();
    }

    @Override
    public long packedStart() {
      return graph.starts().get(0);
    }

    @Override
    public boolean isGoal(long state) {
      return graph.goals().contains((int) state);
    }

    @Override
    public void successors(long state, Moves moves) {
      arcsAt((int) state, true, moves::add);
    }
  }

  static final class ReversibleDenseForm extends PackedForm
      implements DenseProblem, PackedReversible {
    ReversibleDenseForm(TestGraph graph, EstimateKind guidance) {
      super(graph, guidance);
    }

    @Override
    public long indexSize() {
      return graph.size();
    }

    @Override
    public void predecessors(long state, Moves moves) {
      arcsAt((int) state, false, moves::add);
    }
  }

  static final class WideForm extends TestProblem<Wide> implements WideProblem {
    WideForm(TestGraph graph, EstimateKind guidance) {
      super(graph, guidance);
    }

    @Override
    Wide state(int vertex) {
      return new Wide(vertex / 3, vertex % 3);
    }

    @Override
    int vertex(Wide state) {
      long[] words = state.words();
      return (int) (3 * words[0] + words[1]);
    }

    @Override
    public long[] packedStart() {
      return starts().get(0).words();
    }

    @Override
    public boolean isGoal(long[] state) {
      return graph.goals().contains(vertex(new Wide(state)));
    }

    @Override
    public void successors(long[] state, WideMoves moves) {
      arcsAt(
          vertex(new Wide(state)),
          true,
          (vertex, move, cost) -> moves.add(state(vertex).words(), move, cost));
    }
  }
}
