package dev.statespace.internal.pattern;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/** Builds a table of any abstraction, by Dijkstra's algorithm backward from the goals. */
final class CheapestFirstBuilder {
  private static final int STATES_BETWEEN_REPORTS = 1024;
  private static final int BYTES_A_QUEUED_STATE = 40;

  private record Reached(long state, double cost) {}

  private CheapestFirstBuilder() {}

  static HashedDistances build(Abstraction abstraction, Monitor monitor) {
    HashedDistances table = new HashedDistances();
    Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
    for (long goal : abstraction.goals()) {
      if (table.lower(goal, 0)) {
        frontier.add(new Reached(goal, 0));
      }
    }
    long expanded = 0;
    while (!frontier.isEmpty()) {
      Reached next = frontier.remove();
      if (next.cost > table.of(next.state)) {
        continue;
      }
      long bytesAState = (long) HashedDistances.PEAK_BYTES_A_STATE + abstraction.bytesAState();
      monitor.require(table.size() * bytesAState + (long) frontier.size() * BYTES_A_QUEUED_STATE);
      if (expanded++ % STATES_BETWEEN_REPORTS == 0) {
        monitor.reached(next.cost, table.size());
      }
      abstraction.predecessors(
          next.state,
          (state, move, cost) -> {
            abstraction.requireLegal(state, cost);
            // An infinite sum would read as "reaches no goal".
            double sum = Math.min(next.cost + cost, Double.MAX_VALUE);
            if (table.lower(state, sum)) {
              frontier.add(new Reached(state, sum));
            }
          });
    }
    return table;
  }
}
