package dev.statespace.jgrapht;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DirectedWeightedPseudograph;

/**
 * A problem's reachable states as a directed, weighted JGraphT graph, with an edge for each move.
 *
 * <pre>{@code
 * StateGraph<Jugs> space = StateGraph.of(new WaterJugs(), 10_000);
 * var components = new KosarajuStrongConnectivityInspector<>(space.graph());
 * }</pre>
 *
 * @param <S> the type of the states
 */
public final class StateGraph<S extends State> {
  private final Problem<S> problem;
  private final int maxStates;
  private final Graph<S, Move> graph = new DirectedWeightedPseudograph<>(null, null);
  private final Set<S> starts = new LinkedHashSet<>();
  private final Set<S> goals = new LinkedHashSet<>();
  private boolean complete = true;

  private StateGraph(Problem<S> problem, int maxStates) {
    this.problem = problem;
    this.maxStates = maxStates;
  }

  /**
   * The states nearest to the starts, in breadth-first order and at most {@code maxStates} of them,
   * with every move between those. It goes on past goals and past the problem's cost bound.
   */
  public static <S extends State> StateGraph<S> of(Problem<S> problem, int maxStates) {
    if (maxStates < 1) {
      throw new UsageException("a graph needs room for at least one state, not " + maxStates);
    }
    StateGraph<S> space = new StateGraph<>(problem, maxStates);
    space.fill();
    return space;
  }

  /** The states and moves. It cannot be changed. */
  public Graph<S, Move> graph() {
    return new AsUnmodifiableGraph<>(graph);
  }

  /** Whether it holds every reachable state. If not, a path may be missing from it. */
  public boolean isComplete() {
    return complete;
  }

  /** The starts among its states. */
  public Set<S> starts() {
    return Collections.unmodifiableSet(starts);
  }

  /** The goals among its states. */
  public Set<S> goals() {
    return Collections.unmodifiableSet(goals);
  }

  String draw(S state) {
    return problem.draw(state);
  }

  private void fill() {
    Queue<S> waiting = new ArrayDeque<>();
    for (S start : problem.starts()) {
      if (admit(start, waiting)) {
        starts.add(start);
      }
    }
    while (!waiting.isEmpty()) {
      S state = waiting.remove();
      if (problem.isGoal(state)) {
        goals.add(state);
      }
      for (Successor<S> successor : problem.successors(state)) {
        if (admit(successor.state(), waiting)) {
          Move move = new Move(successor.action());
          graph.addEdge(state, successor.state(), move);
          graph.setEdgeWeight(move, successor.cost());
        }
      }
    }
  }

  /** Adds a state if it is new and there is room, and says whether the graph now holds it. */
  private boolean admit(S state, Queue<S> waiting) {
    if (graph.containsVertex(state)) {
      return true;
    }
    if (graph.vertexSet().size() == maxStates) {
      complete = false;
      return false;
    }
    graph.addVertex(state);
    waiting.add(state);
    return true;
  }
}
