package dev.statespace.internal.questions;

import dev.statespace.internal.engine.Incumbent;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.LongColumn;
import java.util.BitSet;

/**
 * The part of a space that A* has explored, with the moves into each state. A source has an edge to
 * each start, and each goal has one to a sink, so a solution is a path from the one to the other.
 */
final class MoveGraph extends RecordingFrontier {
  static final int SOURCE = 0;
  static final int SINK = 1;
  static final int NO_EDGE = -1;

  /** A state's vertex is its node in the tree plus this. */
  private static final int FIRST_STATE = 2;

  /** By vertex: the last edge into it. */
  private final IntColumn lastInto;

  /** By edge: the one before it into the same vertex. */
  private final IntColumn earlier;

  private final IntColumn tails;
  private final LongColumn costs;
  private final BitSet recorded = new BitSet();
  private double optimum = Double.POSITIVE_INFINITY;
  private double horizon;
  private double dearestMove;

  MoveGraph(SearchRun<?> run) {
    super(run);
    lastInto = new IntColumn(run.budget());
    earlier = new IntColumn(run.budget());

    tails = new IntColumn(run.budget());
    costs = new LongColumn(run.budget());
    seed();
    for (int root = 0; root < tree.size(); root++) {
      addEdge(SOURCE, root + FIRST_STATE, 0);
    }
  }

  /** Takes one step of A*, which needs an open state. */
  void grow() {
    horizon = Math.max(horizon, open.lowestPriority());
    run.prove(Math.min(horizon, optimum));
    int node = open.pop();
    if (run.isGoal(tree.state(node))) {
      tree.discard(node);
      optimum = Math.min(optimum, tree.cost(node));
      horizon = Math.max(horizon, tree.cost(node));
      if (!recorded.get(node)) {
        addEdge(node + FIRST_STATE, SINK, 0);
      }
    } else if (recorded.get(node)) {
      expand(node);
    } else {
      expandAndRecord(node);
    }
    recorded.set(node);
  }

  @Override
  protected void record(int node, int move, int child) {
    addEdge(node + FIRST_STATE, child + FIRST_STATE, moves.cost(move));
  }

  private void addEdge(int tail, int head, double cost) {
    while (lastInto.size() <= head) {
      lastInto.add(NO_EDGE);
    }
    earlier.add(lastInto.get(head));

    tails.add(tail);
    costs.addDouble(cost);
    lastInto.set(head, tails.size() - 1);
    dearestMove = Math.max(dearestMove, cost);
  }

  /**
   * Whether it holds every solution of at most so many moves. Under a limit the search must have no
   * heuristic: such a solution would leave the graph by an open state, and each now costs more than
   * that many of the moves seen can.
   */
  boolean isComplete(int maxMoves) {
    return open.isEmpty()
        || (maxMoves != Settings.ANY_MOVES
            && open.lowestPriority() > Incumbent.loosened(maxMoves * dearestMove));
  }

  boolean hasSolution() {
    return lastInto(SINK) != NO_EDGE;
  }

  /** No solution that it lacks costs less than this. */
  double horizon() {
    return horizon;
  }

  int vertices() {
    return tree.size() + FIRST_STATE;
  }

  int lastInto(int vertex) {
    return vertex < lastInto.size() ? lastInto.get(vertex) : NO_EDGE;
  }

  int earlier(int edge) {
    return earlier.get(edge);
  }

  int tail(int edge) {
    return tails.get(edge);
  }

  /** An edge's rank among those that join the same two vertices, as {@link Space#play} takes it. */
  int rank(int edge, int head) {
    int rank = 0;
    for (int other = lastInto(head); other != NO_EDGE; other = earlier(other)) {
      boolean before = cost(other) < cost(edge) || (cost(other) == cost(edge) && other < edge);
      rank += before && tail(other) == tail(edge) ? 1 : 0;
    }
    return rank;
  }

  double cost(int edge) {
    return costs.getDouble(edge);
  }

  long state(int vertex) {
    return tree.state(vertex - FIRST_STATE);
  }

  /** The cost of the cheapest path from the source. */
  double distance(int vertex) {
    return vertex >= FIRST_STATE ? tree.cost(vertex - FIRST_STATE) : vertex == SINK ? optimum : 0;
  }

  /** What is lost by coming to a vertex over this edge and not the cheapest way. */
  double detour(int edge, int head) {
    return Math.max(0, distance(tail(edge)) + cost(edge) - distance(head));
  }
}
