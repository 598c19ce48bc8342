package dev.statespace.puzzles.tiles;

import dev.statespace.Heuristic;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.List;

/** A board of up to 16 cells, in one {@code long}. */
class PackedTiles extends TilesProblem<Packed> implements PackedReversible {

  private final long goal;

  private final int columns;
  private final int lastRowStart;

  /** A bit for each cell in the leftmost column, and in the rightmost. */
  private final int leftEdge;

  private final int rightEdge;

  PackedTiles(Tray frame, int[] startTiles) {
    super(frame, startTiles);
    goal = frame.pack(frame.solved())[0];
    columns = frame.columns();
    lastRowStart = frame.cells() - columns;
    int edge = 0;
    for (int cell = 0; cell < frame.cells(); cell += columns) {
      edge |= 1 << cell;
    }
    leftEdge = edge;
    rightEdge = edge << (columns - 1);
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
    int blank = Tray.blankOf(state);
    // A call for each direction predicts better than a loop over the neighbours.
    if (blank >= columns) {
      slide(state, blank - columns, blank, Slide.DOWN, moves);
    }
    if ((leftEdge >> blank & 1) == 0) {
      slide(state, blank - 1, blank, Slide.RIGHT, moves);
    }
    if ((rightEdge >> blank & 1) == 0) {
      slide(state, blank + 1, blank, Slide.LEFT, moves);
    }
    if (blank < lastRowStart) {
      slide(state, blank + columns, blank, Slide.UP, moves);
    }
  }

  private static void slide(long state, int from, int blank, int way, Moves moves) {
    long tile = state >>> (4 * from) & 15;
    moves.add(state ^ tile << (4 * from) ^ tile << (4 * blank), Slide.of((int) tile, from, way));
  }

  @Override
  public void predecessors(long state, Moves moves) {
    int blank = Tray.blankOf(state);
    successors(
        state,
        (previous, move, cost) ->
            moves.add(
                previous, Slide.of(Slide.tile(move), blank, Slide.opposite(Slide.way(move)))));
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
    return frame.unpack(state.bits());
  }

  @Override
  Heuristic<Packed> adapt(TileHeuristic heuristic) {
    return heuristic;
  }
}
