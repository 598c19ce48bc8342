package dev.statespace.puzzles.tiles;

import dev.statespace.packed.PackedHeuristic;

/** A consistent estimate that reads a position of either width, as {@link Frame} packs it. */
interface TileHeuristic extends PackedHeuristic {
  double estimate(long low, long high);

  @Override
  default double estimate(long state) {
    return estimate(state, 0);
  }

  @Override
  default boolean isConsistent() {
    return true;
  }
}
