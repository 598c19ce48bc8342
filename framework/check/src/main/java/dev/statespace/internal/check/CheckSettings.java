package dev.statespace.internal.check;

import dev.statespace.Problem;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to check and for how long. It holds either a puzzle or a problem. */
public final class CheckSettings {
  public final @Nullable Puzzle puzzle;
  public final @Nullable Problem<?> problem;
  public String options = "";
  public List<Input> inputs = List.of();
  public List<String> heuristics = List.of();
  public @Nullable Catalog catalog;
  public Duration budget = Duration.ofSeconds(10);
  public long seed = 1;

  /** How long a heuristic may take to build, however small the budget. */
  public Duration minPatience = Duration.ofSeconds(2);

  public CheckSettings(@Nullable Puzzle puzzle, @Nullable Problem<?> problem) {
    this.puzzle = puzzle;
    this.problem = problem;
  }

  public CheckSettings copy() {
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
