package dev.statespace.puzzles.gridmap;

import dev.statespace.packed.PackedHeuristic;

/** The cost to a place if nothing were in the way. */
record Octile(int x, int y) implements PackedHeuristic {
  @Override
  public double estimate(long state) {
    return Compass.cost(Point.xOf(state) - x, Point.yOf(state) - y);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }
}
