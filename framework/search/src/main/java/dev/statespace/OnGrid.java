package dev.statespace;

import java.util.List;

/**
 * A problem whose states are places on a board, so that a path or a whole search can be drawn on
 * it.
 *
 * @param <S> the type of the states
 */
public interface OnGrid<S extends State> extends Problem<S> {
  /**
   * A place on the board, counted from 0.
   *
   * @param row from the top
   * @param column from the left
   * @param layer which copy of the board, where a state is more than a position
   */
  record Cell(int row, int column, int layer) {}

  /** The board as the input has it, a character for each place. Rows may differ in length. */
  List<String> rows();

  /** Whether a place is a wall. */
  boolean isBlocked(int row, int column);

  /** Where a state is. */
  Cell cellOf(S state);

  /** The name of each layer; a plain board has one. */
  default List<String> layers() {
    return List.of("board");
  }

  /** The symbols of {@link #rows()} that the states of a layer are making for, if any. */
  default String sought(int layer) {
    return "";
  }
}
