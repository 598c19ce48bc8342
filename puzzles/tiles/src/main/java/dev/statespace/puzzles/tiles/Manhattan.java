package dev.statespace.puzzles.tiles;

import dev.statespace.packed.IncrementalHeuristic;

/** The sum of each tile's distance from its place in a target position. */
final class Manhattan implements TileHeuristic, IncrementalHeuristic {
  private final Frame frame;
  private final byte[] distances;
  private final byte[] changes = new byte[Slide.COUNT];

  Manhattan(Frame frame, int[] target) {
    this.frame = frame;
    distances = new byte[frame.placements()];
    int[] homes = Frame.cellsOf(target);
    for (int from = 0; from < frame.cells(); from++) {
      int[] neighbours = frame.neighbours(from);
      for (int tile = 1; tile < frame.cells(); tile++) {
        int distance = frame.distance(from, homes[tile]);
        distances[Frame.placement(tile, from)] = (byte) distance;
        for (int to : neighbours) {
          changes[Slide.of(tile, from, to)] = (byte) (frame.distance(to, homes[tile]) - distance);
        }
      }
    }
  }

  @Override
  public double estimate(long low, long high) {
    int sum = 0;
    for (int cell = 0; cell < frame.cells(); cell++) {
      sum += distances[Frame.placement(frame.tileAt(low, high, cell), cell)];
    }
    return sum;
  }

  @Override
  public int update(int parentEstimate, long parent, int move, long state) {
    return parentEstimate + changes[move];
  }
}
