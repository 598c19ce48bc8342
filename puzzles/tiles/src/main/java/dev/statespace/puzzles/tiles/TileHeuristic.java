package dev.statespace.puzzles.tiles;

import dev.statespace.packed.PackedHeuristic;

/** A consistent estimate that reads a position of any width, as {@link Tray} packs it. */
interface TileHeuristic extends PackedHeuristic {
  double estimate(long[] words);

  @Override
  default double estimate(long state) {
    return estimate(new long[] {state});
  }

  @Override
  default boolean isConsistent() {
    return true;
  }
}
