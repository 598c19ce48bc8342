package dev.statespace.puzzles.tiles;

import dev.statespace.packed.IncrementalHeuristic;

/**
 * A sum over the tiles of each one's distance from its place in a target position, counted up to a
 * cap. It is a record because the JIT trusts a record's fields to stay as they are.
 *
 * @param terms by cell, then tile
 * @param changes by {@link Slide}, on a board of one word
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record TileSum(Tray frame, byte[] terms, byte[] changes)
    implements TileHeuristic, IncrementalHeuristic {
  static TileSum manhattan(Tray frame, int[] target) {
    return capped(frame, target, Byte.MAX_VALUE);
  }

  static TileSum misplaced(Tray frame, int[] target) {
    return capped(frame, target, 1);
  }

  private static TileSum capped(Tray frame, int[] target, int cap) {
    int cells = frame.cells();
    byte[] terms = new byte[cells * cells];
    int[] homes = Tray.cellsOf(target);
    for (int cell = 0; cell < cells; cell++) {
      for (int tile = 1; tile < cells; tile++) {
        terms[cell * cells + tile] = (byte) Math.min(cap, frame.distance(cell, homes[tile]));
      }
    }
    byte[] changes = new byte[Slide.COUNT];
    for (int from = 0; frame.fitsOneWord() && from < cells; from++) {
      for (int way = 0; way < Slide.WAYS; way++) {
        int to = frame.next(from, way);
        for (int tile = 1; to >= 0 && tile < cells; tile++) {
          changes[Slide.of(tile, from, way)] =
              (byte) (terms[to * cells + tile] - terms[from * cells + tile]);
        }
      }
    }
    return new TileSum(frame, terms, changes);
  }

  @Override
  public double estimate(long[] words) {
    int cells = frame.cells();
    int sum = 0;
    for (int cell = 0; cell < cells; cell++) {
      sum += terms[cell * cells + frame.tileAt(words, cell)];
    }
    return sum;
  }

  @Override
  public double estimate(long state) {
    int cells = frame.cells();
    int sum = 0;
    for (int cell = 0; cell < cells; cell++) {
      sum += terms[cell * cells + Tray.tileAt(state, cell)];
    }
    return sum;
  }

  @Override
  public int update(int parentEstimate, long parent, int move, long state) {
    return parentEstimate + changes[move];
  }
}
