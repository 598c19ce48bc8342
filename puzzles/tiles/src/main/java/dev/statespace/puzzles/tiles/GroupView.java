package dev.statespace.puzzles.tiles;

import java.util.Comparator;
import java.util.List;

/**
 * How one group of tiles is laid on its table's board. Of all the ways to turn or reflect the
 * board, it takes the one that gives its goal the lowest number, so groups of one shape share a
 * table.
 */
final class GroupView {
  final GroupStates states;

  /** Its tiles, in the table's order. */
  final int[] tiles;

  /** Each cell on the table's board, as a set of one bit. */
  final int[] images;

  final int goal;

  private GroupView(Tray frame, GroupStates states, List<Integer> homes, int[] symmetry) {
    this.states = states;
    images = new int[symmetry.length];
    tiles = new int[homes.size()];
    int[] solved = frame.solved();
    int[] sources = Tray.cellsOf(symmetry);
    int count = 0;
    for (int image = 0; image < sources.length; image++) {
      images[sources[image]] = 1 << image;
      if (homes.contains(sources[image])) {
        tiles[count++] = solved[sources[image]];
      }
    }
    int[] cellOf = Tray.cellsOf(solved);
    goal = states.stateOf(cellsOf(cellOf), images[cellOf[0]]);
  }

  /** For the tiles whose places are these cells. */
  static GroupView of(Tray frame, GroupStates states, List<Integer> homes) {
    return frame.symmetries().stream()
        .map(symmetry -> new GroupView(frame, states, homes, symmetry))
        .min(Comparator.comparingInt(view -> view.goal))
        .orElseThrow();
  }

  /** Where its tiles are on the table's board, given the cell of each tile of a position. */
  int[] cellsOf(int[] cellOf) {
    int[] cells = new int[tiles.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = images[cellOf[tiles[i]]];
    }
    return cells;
  }
}
