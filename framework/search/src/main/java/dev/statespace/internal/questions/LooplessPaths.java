package dev.statespace.internal.questions;

import dev.statespace.Costs;
import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.Playback;
import dev.statespace.internal.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The solutions that pass no state twice, in order of cost, by Yen's method as Lawler put it: those
 * not yet listed fall into branches, each with one ending and some moves that must not come just
 * before it, and the next solution is the cheapest of any branch.
 *
 * <p>Branches are searched backward, where A*'s costs from the start are a perfect heuristic but
 * for the states that the ending blocks, and only once their lower bound is the least. A* explores
 * no further than it takes to prove the order, so the space may be infinite.
 */
final class LooplessPaths<S extends State> implements RankedPaths<S> {
  private static final int BRANCH_BYTES = 88;

  /** The solutions whose last edges are the first {@code depth} of a path from the sink. */
  private static final class Branch {
    final int[] path;
    final int depth;
    final double endingCost;
    int[] banned;

    /** A lower bound, which is exact once the cheapest is known. */
    double cost;

    int @Nullable [] cheapest;

    Branch(int[] path, int depth, double endingCost, int... banned) {
      this.path = path;
      this.depth = depth;
      this.endingCost = endingCost;
      this.banned = banned;
    }

    boolean allows(int edge) {
      for (int other : banned) {
        if (other == edge) {
          return false;
        }
      }
      return true;
    }
  }

  /** A way back to a vertex, with the number of its edges from the sink. */
  private record Step(int vertex, int edge, int depth, double detours, @Nullable Step previous)
      implements Comparable<Step> {
    /** The deepest of equals goes first, so that a free way is followed straight to the source. */
    @Override
    public int compareTo(Step other) {
      int order = Double.compare(detours, other.detours);
      return order != 0 ? order : other.depth - depth;
    }
  }

  private final SearchRun<S> run;
  private final Space<S> space;
  private final MoveGraph graph;
  private final int maxMoves;
  private final List<int[]> found = new ArrayList<>();
  private final List<Branch> branches = new ArrayList<>(List.of(new Branch(new int[0], 0, 0)));
  private final Queue<Branch> queue =
      new PriorityQueue<>(
          Comparator.<Branch>comparingDouble(branch -> branch.cost)
              .thenComparing(branch -> branch.cheapest == null));

  /** The steps that A* is still to take before the branches are looked at again. */
  private int growth = 1;

  /**
   * By vertex: its depth on the path that is marked, and the least at which a search reached it.
   */
  private int[] onPath = {};

  private int[] reachedAt = {};
  private int[] marked = {};

  LooplessPaths(SearchRun<S> run) {
    this.run = run;
    space = run.space();
    graph = new MoveGraph(run);
    maxMoves = run.maxMoves();
  }

  @Override
  public Status advance() {
    while (!run.shouldPause()) {
      if (run.meter().isDue()) {
        run.meter().check();
      }
      boolean complete = graph.isComplete(maxMoves);
      Branch first = queue.peek();
      if (growth > 0) {
        grow(complete);
      } else if (first != null
          && (complete || !Costs.isLess(graph.horizon(), first.cost, 2L * first.path.length))) {
        take(queue.remove());
      } else if (complete) {
        return Status.EXHAUSTED;
      } else {
        // In proportion, so that starting the branches afresh stays a small share of the work.
        growth = 1 + Math.max(graph.vertices(), branches.size()) / 4;
      }
    }
    return Status.PAUSED;
  }

  private void grow(boolean complete) {
    if (!complete) {
      graph.grow();
    }
    if (complete || (graph.hasSolution() && --growth == 0)) {
      growth = 0;
      onPath = run.budget().resize(onPath, graph.vertices());
      reachedAt = run.budget().resize(reachedAt, graph.vertices());
      queue.clear();
      branches.forEach(this::enqueue);
    }
  }

  /** Queues a branch by the least detour that it must begin with. */
  private void enqueue(Branch branch) {
    int head = vertexAt(branch.path, branch.depth);
    int next = vertexAt(branch.path, Math.max(0, branch.depth - 1));
    double least = Double.POSITIVE_INFINITY;
    for (int edge = graph.lastInto(head); edge != MoveGraph.NO_EDGE; edge = graph.earlier(edge)) {
      if (graph.tail(edge) != next && branch.allows(edge)) {
        least = Math.min(least, graph.detour(edge, head));
      }
    }
    enqueue(branch, least, null);
  }

  private void enqueue(Branch branch, double detours, int @Nullable [] cheapest) {
    double before = graph.distance(vertexAt(branch.path, branch.depth));
    branch.cost = branch.endingCost + before + detours;
    branch.cheapest = cheapest;
    if (detours < Double.POSITIVE_INFINITY && run.isWanted(branch.cost, 0)) {
      queue.add(branch);
    }
  }

  /** Finds a branch's cheapest solution or, if that is known, lists it and splits off the rest. */
  private void take(Branch branch) {
    int[] path = branch.cheapest;
    if (path == null) {
      search(branch);
    } else if (run.incumbent().allows(branch.cost, path.length)) {
      run.charge((long) BRANCH_BYTES * (path.length - branch.depth) + 4L * path.length);
      found.add(path);
      branch.banned = Arrays.copyOf(branch.banned, branch.banned.length + 1);
      branch.banned[branch.banned.length - 1] = path[branch.depth];
      enqueue(branch);
      double endingCost = branch.endingCost;
      for (int depth = branch.depth + 1; depth < path.length; depth++) {
        endingCost += graph.cost(path[depth - 1]);
        Branch part = new Branch(path, depth, endingCost, path[depth]);
        branches.add(part);
        enqueue(part);
      }
    }
  }

  /** Dijkstra on the detours. Under a limit on moves, a dearer but shorter way is kept too. */
  private void search(Branch branch) {
    mark(branch.path);
    Step first = new Step(vertexAt(branch.path, branch.depth), 0, branch.depth, 0, null);
    Queue<Step> open = new PriorityQueue<>(List.of(first));
    List<Step> closed = new ArrayList<>();
    Step step;
    while ((step = open.poll()) != null && step.vertex != MoveGraph.SOURCE) {
      int head = step.vertex;
      // The edges from the source and to the sink are no moves.
      if (isMatched(head, step.depth) || step.depth - 1 > maxMoves) {
        continue;
      }
      run.meter().countExpansion();
      reachedAt[head] = step.depth + 1;
      closed.add(step);
      for (int edge = graph.lastInto(head); edge != MoveGraph.NO_EDGE; edge = graph.earlier(edge)) {
        int tail = graph.tail(edge);
        boolean blocked = onPath[tail] > 0 && onPath[tail] <= branch.depth;
        if (!blocked
            && !isMatched(tail, step.depth + 1)
            && (step.previous != null || branch.allows(edge))) {
          open.add(
              new Step(tail, edge, step.depth + 1, step.detours + graph.detour(edge, head), step));
        }
      }
    }
    closed.forEach(each -> reachedAt[each.vertex] = 0);
    if (step != null) {
      int[] path = Arrays.copyOf(branch.path, step.depth);
      for (Step at = step; at.previous != null; at = at.previous) {
        path[at.depth - 1] = at.edge;
      }
      enqueue(branch, step.detours, path);
    }
  }

  /** Whether this search has already come to a vertex in a way that is as good. */
  private boolean isMatched(int vertex, int depth) {
    return reachedAt[vertex] > 0
        && (maxMoves == Settings.ANY_MOVES || reachedAt[vertex] <= depth + 1);
  }

  private void mark(int[] path) {
    if (path != marked) {
      for (int edge : marked) {
        onPath[graph.tail(edge)] = 0;
      }
      for (int i = 0; i < path.length; i++) {
        onPath[graph.tail(path[i])] = i + 1;
      }
      marked = path;
    }
  }

  private int vertexAt(int[] path, int depth) {
    return depth == 0 ? MoveGraph.SINK : graph.tail(path[depth - 1]);
  }

  @Override
  public int size() {
    return found.size();
  }

  @Override
  public Playback<S> path(int rank) {
    int[] edges = found.get(rank);
    long[] states = new long[edges.length - 1];
    int[] ranks = new int[states.length];
    for (int i = 0; i < states.length; i++) {
      int leaving = edges[states.length - 1 - i];
      states[i] = graph.state(graph.tail(leaving));
      ranks[i] = graph.rank(leaving, vertexAt(edges, states.length - 1 - i));
    }
    return space.play(states, ranks);
  }

  @Override
  public Heuristic<S> heuristic() {
    return run.heuristicInUse(false);
  }
}
