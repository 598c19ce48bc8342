package dev.statespace.internal.strategy;

import dev.statespace.Need;
import dev.statespace.Promise;
import java.util.Set;

/** What each built-in strategy is called, promises and needs. */
enum Kind {
  AUTO(Promise.OPTIMAL, "Chooses an optimal strategy from what the puzzle declares"),
  BFS(Promise.FEWEST_STEPS, "Breadth-first search"),
  DIJKSTRA(Promise.OPTIMAL, "Uniform-cost search"),
  ASTAR(Promise.OPTIMAL, "A*: best-first on the cost so far plus the estimate"),
  IDASTAR(Promise.OPTIMAL, "IDA*: depth-first passes with a rising bound"),
  DFS(Promise.ANY_PATH, "Depth-first search, in the puzzle's order of moves"),
  IDDFS(Promise.FEWEST_STEPS, "Iterative deepening"),
  DFBNB(Promise.OPTIMAL, "Depth-first branch and bound"),
  GREEDY(Promise.ANY_PATH, "Best-first on the estimate alone"),
  BEAM(Promise.ANY_PATH, "Keeps only the best states of each layer; may miss every solution"),
  WASTAR(Promise.BOUNDED, "Weighted A*: within the weight times the optimum"),
  ANYTIME(Promise.OPTIMAL, "Better and better solutions, each with its proven bound"),
  BIBFS(Promise.FEWEST_STEPS, "Breadth-first search from both ends"),
  BAE(Promise.OPTIMAL, "BAE*: heuristic search from both ends"),
  PERIMETER(Promise.OPTIMAL, "One backward search, shared by the instances that have one goal");

  private final Promise promise;
  private final String summary;

  Kind(Promise promise, String summary) {
    this.promise = promise;
    this.summary = summary;
  }

  Promise promise() {
    return promise;
  }

  String summary() {
    return summary;
  }

  Set<Need> needs() {
    return switch (this) {
      case BIBFS, PERIMETER -> Set.of(Need.PREDECESSORS);
      case BAE -> Set.of(Need.PREDECESSORS, Need.CONSISTENT_HEURISTIC);
      default -> Set.of();
    };
  }

  boolean usesHeuristic() {
    return switch (this) {
      case BFS, DIJKSTRA, DFS, IDDFS, BIBFS -> false;
      default -> true;
    };
  }
}
