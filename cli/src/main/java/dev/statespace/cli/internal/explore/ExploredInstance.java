package dev.statespace.cli.internal.explore;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.explore.Explorer;
import dev.statespace.internal.loading.Instances;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One space to explore.
 *
 * @param explorer its rules, its starts and its direction
 * @param file the input that it came from; null if it is the puzzle's goal
 * @param number its place in that input, from 1
 * @param title its name in the input; empty if it has none
 * @param restored whether it has moves that the puzzle leaves out of a search
 */
record ExploredInstance<S extends State>(
    Explorer<S> explorer, @Nullable String file, int number, String title, boolean restored) {
  static List<ExploredInstance<?>> of(Configured<Puzzle> puzzle, @Nullable Input input) {
    if (input == null) {
      return List.of(
          new ExploredInstance<>(
              Explorer.backwardFromGoals(solvedProblem(puzzle)), null, 1, "", false));
    }
    List<ExploredInstance<?>> subjects = new ArrayList<>();
    for (Instance instance : Instances.read(puzzle, input.copy())) {
      Problem<?> whole = instance.problem().unpruned();
      boolean restored = !whole.equals(instance.problem());
      subjects.add(
          new ExploredInstance<>(
              Explorer.of(whole), input.name(), subjects.size() + 1, instance.title(), restored));
    }
    return subjects;
  }

  Problem<S> problem() {
    return explorer.problem();
  }

  /** What reports and messages call it. */
  String name() {
    if (file == null) {
      return "backward from the goal";
    }
    return file + " #" + number + (title.isEmpty() ? "" : " (" + title + ")");
  }

  private static Problem<?> solvedProblem(Configured<Puzzle> puzzle) {
    Optional<Problem<?>> solved = puzzle.value().solvedProblem(puzzle.options());
    if (solved.isEmpty()) {
      throw new UsageException(
          puzzle.label()
              + " has no fixed goal to go backward from: name a FILE, or - for standard input");
    }
    return solved.get();
  }
}
