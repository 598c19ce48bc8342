package dev.statespace.puzzles.gridmap;

import dev.statespace.Search;
import dev.statespace.Solution;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;

/** Reads and solves maps for the tests. */
final class Maps {
  static final GridMapPuzzle PUZZLE = new GridMapPuzzle();

  private Maps() {}

  static String text(String... rows) {
    return "type octile\nheight %d\nwidth %d\nmap\n%s\n"
        .formatted(rows.length, rows[0].length(), String.join("\n", rows));
  }

  static List<Instance> read(Input input, String options) {
    return PUZZLE.read(input, Options.parse(PUZZLE, options));
  }

  static List<Instance> read(String text, String options) {
    return read(Input.of("test.map", text), options);
  }

  static Optional<? extends Solution<?>> solve(Instance instance) {
    return Search.of(instance.problem()).using("astar").run().best();
  }

  static List<String> answers(List<Instance> instances) {
    Options none = Options.parse(PUZZLE, "");
    return instances.stream()
        .map(Maps::solve)
        .map(best -> best.map(path -> PUZZLE.answer(path, none)).orElse(PUZZLE.noSolution(none)))
        .toList();
  }
}
