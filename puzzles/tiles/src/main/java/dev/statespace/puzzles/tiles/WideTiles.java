package dev.statespace.puzzles.tiles;

import dev.statespace.Heuristic;
import dev.statespace.Successor;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.List;

/** A board of more than 16 cells, in two words. */
final class WideTiles extends TilesProblem<Wide> implements WideProblem {
  private final long[] goal;
  private final int[][] neighbours;

  WideTiles(Frame frame, int[] startTiles) {
    super(frame, startTiles);
    goal = frame.pack(frame.solved());
    neighbours = new int[frame.cells()][];
    for (int cell = 0; cell < frame.cells(); cell++) {
      neighbours[cell] = frame.neighbours(cell);
    }
  }

  @Override
  public long[] packedStart() {
    return frame.pack(startTiles);
  }

  @Override
  public boolean isGoal(long[] state) {
    return state[0] == goal[0] && state[1] == goal[1];
  }

  @Override
  public void successors(long[] state, WideMoves moves) {
    long low = state[0];
    long high = state[1];
    int blank = 0;
    while (frame.tileAt(low, high, blank) != 0) {
      blank++;
    }
    for (int from : neighbours[blank]) {
      int tile = frame.tileAt(low, high, from);
      frame.toggle(state, from, tile);
      frame.toggle(state, blank, tile);
      moves.add(state, Slide.of(tile, from, blank));
      state[0] = low;
      state[1] = high;
    }
  }

  @Override
  public List<Successor<Wide>> predecessors(Wide state) {
    List<Successor<Wide>> predecessors = new ArrayList<>();
    successors(
        state.words(),
        (previous, move, cost) ->
            predecessors.add(Successor.of(action(Slide.undoing(move)), new Wide(previous))));
    return predecessors;
  }

  @Override
  public List<Wide> goals() {
    return List.of(new Wide(goal));
  }

  @Override
  int[] tilesOf(Wide state) {
    long[] words = state.words();
    return frame.unpack(words[0], words[1]);
  }

  @Override
  Heuristic<Wide> adapt(TileHeuristic heuristic) {
    return new WideHeuristic() {
      @Override
      public double estimate(long[] state) {
        return heuristic.estimate(state[0], state[1]);
      }

      @Override
      public boolean isConsistent() {
        return heuristic.isConsistent();
      }
    };
  }
}
