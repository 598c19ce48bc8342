package dev.statespace.puzzles.tiles;

import dev.statespace.Heuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.List;

/** A board of up to 16 cells, in one {@code long}. */
class PackedTiles extends TilesProblem<Packed> implements PackedReversible {
  private static final long LOW_BITS = 0x1111_1111_1111_1111L;
  private static final long HIGH_BITS = 0x8888_8888_8888_8888L;

  private final long goal;

  /** For each cell, a byte for each neighbour, the first lowest: a marker bit and the cell. */
  private final int[] neighbours = new int[16];

  PackedTiles(Frame frame, int[] startTiles) {
    super(frame, startTiles);
    goal = frame.pack(frame.solved())[0];
    for (int cell = 0; cell < frame.cells(); cell++) {
      int[] beside = frame.neighbours(cell);
      for (int i = 0; i < beside.length; i++) {
        neighbours[cell] |= (16 | beside[i]) << (Byte.SIZE * i);
      }
    }
  }

  /** The lowest four bits that are all zero: only there does a subtraction first borrow. */
  static int blankOf(long state) {
    return Long.numberOfTrailingZeros((state - LOW_BITS) & ~state & HIGH_BITS) >>> 2;
  }

  @Override
  public long packedStart() {
    return frame.pack(startTiles)[0];
  }

  @Override
  public boolean isGoal(long state) {
    return state == goal;
  }

  @Override
  public void successors(long state, Moves moves) {
    int blank = blankOf(state);
    for (int rest = neighbours[blank]; rest != 0; rest >>>= Byte.SIZE) {
      int from = rest & 15;
      long tile = state >>> (4 * from) & 15;
      moves.add(
          state ^ tile << (4 * from) ^ tile << (4 * blank), Slide.of((int) tile, from, blank));
    }
  }

  @Override
  public void predecessors(long state, Moves moves) {
    successors(state, (previous, move, cost) -> moves.add(previous, Slide.undoing(move)));
  }

  @Override
  public List<Packed> goals() {
    return List.of(new Packed(goal));
  }

  @Override
  public String draw(long state) {
    return draw(new Packed(state));
  }

  @Override
  int[] tilesOf(Packed state) {
    return frame.unpack(state.bits(), 0);
  }

  @Override
  Heuristic<Packed> adapt(TileHeuristic heuristic) {
    return heuristic;
  }
}
