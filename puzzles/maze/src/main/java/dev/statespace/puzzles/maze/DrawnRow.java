package dev.statespace.puzzles.maze;

import dev.statespace.text.Line;
import java.util.List;

/**
 * A row, a character a cell.
 *
 * @param listed whether the file sets its cells apart with commas or the like
 */
record DrawnRow(Line line, String symbols, boolean listed) {
  /** The blanks that all of these start with. */
  static int indent(List<DrawnRow> rows) {
    return rows.stream()
        .mapToInt(row -> row.symbols().length() - row.symbols().stripLeading().length())
        .min()
        .orElseThrow();
  }
}
