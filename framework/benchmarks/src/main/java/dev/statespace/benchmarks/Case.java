package dev.statespace.benchmarks;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** A puzzle under a strategy: one row of the tables. */
public enum Case {
  MAZE_BFS,
  DIGIT_GRID_BFS,
  KNIGHTS_BFS,
  TILES_ASTAR,
  MAZE_ASTAR,
  DIGIT_GRID_ASTAR,
  KNIGHTS_ASTAR,
  GRIDMAP_ASTAR;

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isBreadthFirst() {
    return name().endsWith("_BFS");
  }

  /** One case for each puzzle that the peers also run; these are measured at two sizes. */
  boolean isHeadline() {
    return isBreadthFirst() || this == TILES_ASTAR;
  }

  Set<Contestant> contestants() {
    return this == GRIDMAP_ASTAR
        ? EnumSet.of(Contestant.PACKED, Contestant.HAND_WRITTEN)
        : EnumSet.allOf(Contestant.class);
  }

  /** The case's instance; {@code map} is a file for the grid map, or empty for a generated one. */
  Workload workload(InstanceSize size, String map) {
    return switch (this) {
      case MAZE_BFS, MAZE_ASTAR -> Puzzles.maze(size, isBreadthFirst());
      case DIGIT_GRID_BFS, DIGIT_GRID_ASTAR -> Puzzles.digitGrid(size, isBreadthFirst());
      case KNIGHTS_BFS, KNIGHTS_ASTAR -> Puzzles.knights(size, isBreadthFirst());
      case TILES_ASTAR -> Puzzles.tiles(size);
      case GRIDMAP_ASTAR -> MapQueries.on(map, size);
    };
  }
}
