package dev.statespace.puzzles.graph;

import dev.statespace.Search;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;

/** Asks the puzzle about a text, in which {@code ~} stands for a line break. */
final class Queries {
  private Queries() {}

  static Instance read(String text, String options) {
    GraphPuzzle puzzle = new GraphPuzzle();
    return puzzle
        .read(Input.of("g", text.replace('~', '\n')), Options.parse(puzzle, options))
        .get(0);
  }

  /** Infinity if there is no path. */
  static double cost(String text, String options) {
    return Search.of(read(text, options).problem())
        .run()
        .best()
        .map(solution -> solution.cost())
        .orElse(Double.POSITIVE_INFINITY);
  }
}
