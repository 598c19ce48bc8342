package dev.statespace.benchmarks.peers;

/** Another library's two searches. Each calls {@code atGoal} while it still holds its states. */
public interface Peer {
  /**
   * What a search found.
   *
   * @param cost the solution's cost
   * @param stored the states held at the end
   */
  record Found(double cost, long stored) {}

  /** Breadth-first search that stops as soon as it generates the goal. */
  Found bfs(PeerRules rules, Runnable atGoal);

  /** A* that breaks ties toward the goal. */
  Found astar(PeerRules rules, Runnable atGoal);
}
