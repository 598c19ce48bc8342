package dev.statespace.benchmarks.records;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** The 15-puzzle, with the blank first in the goal. */
public final class RecordTiles implements Problem<RecordTiles.Board> {
  /** A state: four bits a tile, as the peers have it, and where the blank is. */
  public record Board(long tiles, int blank) implements State {
    int tileAt(int place) {
      return (int) (tiles >>> (4 * place)) & 15;
    }
  }

  private static final Board GOAL = new Board(0xFEDCBA9876543210L, 0);

  private final Board start;

  /** The board with these tiles, row by row. */
  public RecordTiles(List<Integer> tiles) {
    long bits = 0;
    for (int place = 0; place < tiles.size(); place++) {
      bits |= (long) tiles.get(place) << (4 * place);
    }
    start = new Board(bits, tiles.indexOf(0));
  }

  @Override
  public Board start() {
    return start;
  }

  @Override
  public boolean isGoal(Board board) {
    return board.equals(GOAL);
  }

  @Override
  public List<Successor<Board>> successors(Board board) {
    List<Successor<Board>> successors = new ArrayList<>();
    for (Step step : Step.ALL) {
      int row = board.blank() / 4 + step.down();
      int column = board.blank() % 4 + step.across();
      if (row >= 0 && row < 4 && column >= 0 && column < 4) {
        int from = row * 4 + column;
        long tile = board.tileAt(from);
        long tiles = board.tiles() - (tile << (4 * from)) + (tile << (4 * board.blank()));
        successors.add(Successor.of(step.name(), new Board(tiles, from)));
      }
    }
    return successors;
  }

  @Override
  public Heuristic<Board> heuristic() {
    return board -> {
      int steps = 0;
      for (int place = 0; place < 16; place++) {
        int tile = board.tileAt(place);
        if (tile != 0) {
          steps += Math.abs(tile / 4 - place / 4) + Math.abs(tile % 4 - place % 4);
        }
      }
      return steps;
    };
  }
}
