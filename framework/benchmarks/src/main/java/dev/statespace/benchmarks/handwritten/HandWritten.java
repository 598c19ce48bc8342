package dev.statespace.benchmarks.handwritten;

/** Two searches of one solvable instance. Each returns the fewest moves. */
public interface HandWritten {
  /** Breadth-first search. */
  int bfs();

  /** A*. */
  int astar();
}
