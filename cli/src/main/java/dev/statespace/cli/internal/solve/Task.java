package dev.statespace.cli.internal.solve;

import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import java.util.Optional;

/**
 * One instance to solve.
 *
 * @param file the input that it came from
 * @param number its place in that input, from 1
 * @param instance the problem, with its title and its warnings
 * @param heuristic what guides its search
 */
record Task(String file, int number, Instance instance, Configured<HeuristicFactory> heuristic) {
  /** What messages call it. */
  String name() {
    return file + " #" + number + (instance.title().isEmpty() ? "" : " (" + instance.title() + ")");
  }

  /** The problem, at the type of the states in its own result. */
  @SuppressWarnings("unchecked") // A batch's results come without their problems' types.
  <S extends State> Problem<S> problem() {
    return (Problem<S>) instance.problem();
  }

  /** One of its solutions as the puzzle's players write it, if they have a way. */
  <S extends State> Optional<String> notation(Solution<S> solution) {
    return this.<S>problem().notation(solution);
  }

  /** Whether the bound was the user's, and tighter than the puzzle's own. */
  boolean mayHaveDearerSolution(SearchResult.NoneWithinBound<?> none) {
    return none.bound() < instance.problem().costBound();
  }
}
