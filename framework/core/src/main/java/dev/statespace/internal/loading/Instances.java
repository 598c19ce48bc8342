package dev.statespace.internal.loading;

import dev.statespace.ProblemException;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a puzzle's reader. */
public final class Instances {
  private Instances() {}

  /** Refuses a null here, where the puzzle can still be blamed for it. */
  public static List<Instance> read(Configured<Puzzle> puzzle, Input input) {
    List<Instance> instances = puzzle.value().read(input, puzzle.options());
    if (instances == null) {
      throw new ProblemException(
          "the reader of '" + puzzle.value().name() + "' returned null, not a list of instances");
    }
    for (Instance instance : instances) {
      checked(puzzle, instance);
    }
    return instances;
  }

  /** Refuses a null instance or problem. */
  public static Instance checked(Configured<Puzzle> puzzle, @Nullable Instance instance) {
    if (instance == null || instance.problem() == null) {
      throw new ProblemException(
          "the reader of '" + puzzle.value().name() + "' returned a null instance or problem");
    }
    return instance;
  }
}
