package dev.statespace.puzzles.tiles;

import dev.statespace.Heuristic;
import dev.statespace.Successor;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A board of more than 16 cells, in several words. */
final class WideTiles extends TilesProblem<Wide> implements WideProblem {
  private final long[] goal;
  private final WideCells cells;

  WideTiles(Tray frame, int[] startTiles) {
    super(frame, startTiles);
    goal = frame.pack(frame.solved());
    cells = new WideCells(frame);
  }

  @Override
  public long[] packedStart() {
    return frame.pack(startTiles);
  }

  @Override
  public boolean isGoal(long[] state) {
    return state[0] == goal[0] && Arrays.equals(state, goal);
  }

  @Override
  public void successors(long[] state, WideMoves moves) {
    int blank = cells.blankOf(state);
    for (int way = 0; way < Slide.WAYS; way++) {
      int from = cells.source(blank, way);
      if (from >= 0) {
        int tile = frame.tileAt(state, from);
        frame.slide(state, tile, from, blank);
        moves.add(state, Slide.of(tile, way));
        frame.slide(state, tile, from, blank);
      }
    }
  }

  @Override
  public List<Successor<Wide>> predecessors(Wide state) {
    List<Successor<Wide>> predecessors = new ArrayList<>();
    successors(
        state.words(),
        (previous, move, cost) -> {
          int undoing = Slide.of(Slide.tile(move), Slide.opposite(Slide.way(move)));
          predecessors.add(Successor.of(action(undoing), new Wide(previous)));
        });
    return predecessors;
  }

  @Override
  public List<Wide> goals() {
    return List.of(new Wide(goal));
  }

  @Override
  int[] tilesOf(Wide state) {
    return frame.unpack(state.words());
  }

  @Override
  Heuristic<Wide> adapt(TileHeuristic heuristic) {
    return new WideHeuristic() {
      @Override
      public double estimate(long[] state) {
        return heuristic.estimate(state);
      }

      @Override
      public boolean isConsistent() {
        return heuristic.isConsistent();
      }
    };
  }
}
