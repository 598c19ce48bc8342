package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to check and for how long. It holds either a puzzle or a problem. */
final class CheckSettings {
  final @Nullable Puzzle puzzle;
  final @Nullable Problem<?> problem;
  String options = "";
  List<Input> inputs = List.of();
  List<String> heuristics = List.of();
  @Nullable Catalog catalog;
  Duration budget = Duration.ofSeconds(10);
  long seed = 1;

  /** How long a heuristic may take to build, however small the budget. */
  Duration minPatience = Duration.ofSeconds(2);

  CheckSettings(@Nullable Puzzle puzzle, @Nullable Problem<?> problem) {
    this.puzzle = puzzle;
    this.problem = problem;
  }

  CheckSettings copy() {
    CheckSettings copy = new CheckSettings(puzzle, problem);
    copy.options = options;
    copy.inputs = inputs;
    copy.heuristics = heuristics;
    copy.catalog = catalog;
    copy.budget = budget;
    copy.seed = seed;
    copy.minPatience = minPatience;
    return copy;
  }
}
