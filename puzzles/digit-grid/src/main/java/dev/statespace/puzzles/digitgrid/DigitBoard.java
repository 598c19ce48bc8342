package dev.statespace.puzzles.digitgrid;

import dev.statespace.OnGrid;
import dev.statespace.State;
import java.util.List;
import java.util.stream.IntStream;

/** What both forms of the puzzle show of themselves: a layer for each count of digits. */
interface DigitBoard<S extends State> extends OnGrid<S> {
  /** How many digits there are to collect. */
  int DIGITS = 9;

  @Override
  default boolean isBlocked(int row, int column) {
    return false;
  }

  @Override
  default List<String> layers() {
    return IntStream.rangeClosed(0, DIGITS).mapToObj(layer -> "seeking " + sought(layer)).toList();
  }

  @Override
  default String sought(int collected) {
    return collected == DIGITS ? "G" : Integer.toString(collected + 1);
  }

  default String describe(Cell at) {
    return "row "
        + (at.row() + 1)
        + ", column "
        + (at.column() + 1)
        + ", seeking "
        + sought(at.layer());
  }
}
