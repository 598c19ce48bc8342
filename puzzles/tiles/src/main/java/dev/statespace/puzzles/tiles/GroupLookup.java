package dev.statespace.puzzles.tiles;

import dev.statespace.Batch;
import dev.statespace.pattern.PatternDatabase;

/**
 * One group's table, as a search reads it. A <em>reading</em> is a {@code long} that holds the
 * group's distance and enough of its state to find the next reading from a move alone: the occupied
 * cells and the rank of their order.
 */
final class GroupLookup {
  /** What a pattern that reaches no goal counts as. */
  private static final int FARTHEST = 255;

  private static final int RANK_SHIFT = Byte.SIZE;

  private final GroupView view;
  private final GroupStates states;
  private final Layouts layouts;
  private final int[] images;
  private final PatternDatabase table;

  GroupLookup(Tray frame, GroupView view, Batch batch) {
    this.view = view;
    states = view.states;
    layouts = states.layouts;
    images = view.images;
    table = new TileGroup(states, view.goal).table(frame, batch);
  }

  static int distance(long reading) {
    return (int) reading & FARTHEST;
  }

  /** The reading of a position, given the cell of each tile. */
  long read(int[] cellOf) {
    int[] cells = view.cellsOf(cellOf);
    return read(GroupStates.occupied(cells), GroupStates.rank(cells), images[cellOf[0]]);
  }

  /** The reading after one of the group's tiles has moved. */
  long after(long reading, int from, int to) {
    int left = images[from];
    int entered = images[to];
    int occupied = (int) (reading >>> Integer.SIZE);
    int rank = states.rankAfter((int) reading >>> RANK_SHIFT, states.pass(occupied, left, entered));
    return read(occupied ^ left ^ entered, rank, left);
  }

  private long read(int occupied, int rank, int blank) {
    int distance = (int) table.distance(layouts.numberOf(occupied, blank) * states.orders + rank);
    return (long) occupied << Integer.SIZE | rank << RANK_SHIFT | Math.min(distance, FARTHEST);
  }
}
