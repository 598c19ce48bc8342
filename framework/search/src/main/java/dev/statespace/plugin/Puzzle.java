package dev.statespace.plugin;

import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A named family of problems, read from text. Only {@link #name()} and {@link #read} are required.
 *
 * <p>In a jar, name the class in {@code META-INF/services/dev.statespace.plugin.Puzzle}.
 */
public interface Puzzle extends Named {
  /**
   * The instances in one input, in order.
   *
   * @throws dev.statespace.text.InputException if the text is broken, or could mean several things
   */
  List<Instance> read(Input input, Options options);

  /** The options for reading an input when no goal is needed, so that the user need name none. */
  default Options withoutGoal(Options options) {
    return options;
  }

  /** The options for walking a whole space, where a goal counts but need not be there. */
  default Options toExplore(Options options) {
    return options;
  }

  /**
   * The options that an earlier version of the puzzle took for granted, so that a work folder begun
   * without one resumes with it: {@code key=value}, or a bare key if the moves show its value.
   */
  default Set<String> formerDefaults() {
    return Set.of();
  }

  /** The line to print for a solution: its cost, by default. */
  default String answer(Solution<?> solution, Options options) {
    return Numbers.format(solution.cost());
  }

  /** The line to print when there is no solution within the puzzle's own rules. */
  default String noSolution(Options options) {
    return "-1";
  }

  /** Heuristics to choose among by name. With none, each problem's own is named {@code default}. */
  default List<HeuristicFactory> heuristics() {
    return List.of();
  }

  /** The heuristic to use on a problem when the user names none: the first, by default. */
  default String preferredHeuristic(Problem<?> problem) {
    List<HeuristicFactory> heuristics = heuristics();
    return heuristics.isEmpty() ? "default" : heuristics.get(0).name();
  }

  /** Small inputs for {@code check} and {@code compare} to use when they are given no file. */
  default List<Example> examples() {
    return List.of();
  }

  /**
   * Inputs that are large enough to time: five or more instances that a good strategy solves in a
   * few milliseconds each. With no puzzle named, {@code compare} prefers them to the examples.
   */
  default List<Example> benchmarks() {
    return List.of();
  }

  /** A source of random inputs. */
  default Optional<Generator> generator() {
    return Optional.empty();
  }

  /** A problem that starts at the goal, if all of this puzzle's instances have the same one. */
  default Optional<Problem<?>> solvedProblem(Options options) {
    return Optional.empty();
  }
}
