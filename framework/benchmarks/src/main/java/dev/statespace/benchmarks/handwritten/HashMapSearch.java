package dev.statespace.benchmarks.handwritten;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The breadth-first search that people write by hand. */
public final class HashMapSearch {
  private HashMapSearch() {}

  /** The states of a shortest path; none if there is no path. */
  public static <S extends State> List<S> path(Problem<S> problem) {
    S start = problem.start();
    Map<S, S> parents = new HashMap<>(Map.of(start, start));
    Deque<S> queue = new ArrayDeque<>(List.of(start));
    for (S state = queue.poll(); state != null; state = queue.poll()) {
      if (problem.isGoal(state)) {
        Deque<S> path = new ArrayDeque<>(List.of(state));
        while (!path.getFirst().equals(start)) {
          path.addFirst(Objects.requireNonNull(parents.get(path.getFirst())));
        }
        return List.copyOf(path);
      }
      for (Successor<S> move : problem.successors(state)) {
        if (parents.putIfAbsent(move.state(), state) == null) {
          queue.add(move.state());
        }
      }
    }
    return List.of();
  }
}
