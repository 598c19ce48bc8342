package dev.statespace.cli.internal.solve;

import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One instance to solve.
 *
 * @param file the input that it came from
 * @param number its place in that input, from 1
 * @param instance the problem, with its title
 * @param heuristic what guides its search
 * @param maxMoves the most moves in a solution
 */
record Task(
    String file,
    int number,
    Instance instance,
    Configured<HeuristicFactory> heuristic,
    OptionalInt maxMoves) {
  /** What messages call it. */
  String name() {
    return name(file, number, instance);
  }

  static String name(String file, int number, Instance instance) {
    return file + " #" + number + (instance.title().isEmpty() ? "" : " (" + instance.title() + ")");
  }

  /** The problem, at the type of the states in its own result. */
  @SuppressWarnings("unchecked") // A batch's results come without their problems' types.
  <S extends State> Problem<S> problem() {
    return (Problem<S>) instance.problem();
  }

  /** Whether its moves earn rewards. */
  boolean maximizes() {
    return instance.problem().traits().contains(Trait.REWARDS);
  }

  /** One of its solutions as the puzzle's players write it, if they have a way. */
  <S extends State> Optional<String> notation(Solution<S> solution) {
    return this.<S>problem().notation(solution);
  }

  /** Where the instance's own heuristic overestimates, if that is why a result proves nothing. */
  Optional<String> overestimate(SearchResult<?> result) {
    boolean unproven =
        result instanceof SearchResult.Solved<?> solved
            ? !solved.optimal()
            : result instanceof SearchResult.LimitReached<?>;
    return unproven && heuristic.value().name().equals("default")
        ? instance.problem().heuristic().whyInadmissible()
        : Optional.empty();
  }

  /** Whether the bound was the user's, and tighter than the puzzle's own. */
  boolean mayHaveDearerSolution(SearchResult.NoneWithinBound<?> none) {
    return maxMoves.isPresent() || none.bound() < instance.problem().costBound();
  }

  /** Whether there is a limit on moves that is not just one on cost. */
  boolean countsMovesApart() {
    return maxMoves.isPresent()
        && (maximizes() || !instance.problem().traits().contains(Trait.UNIT_COSTS));
  }

  /** The bounds within which there is no solution: "12", "3 moves", or "3 moves and cost 12". */
  String bounds(SearchResult.NoneWithinBound<?> none) {
    String cost = Numbers.format(none.bound());
    if (maxMoves.isEmpty()) {
      return cost;
    }
    int moves = maxMoves.getAsInt();
    boolean costMatters = none.bound() < (countsMovesApart() ? Double.POSITIVE_INFINITY : moves);
    return moves + (moves == 1 ? " move" : " moves") + (costMatters ? " and cost " + cost : "");
  }

  /** The state at which a path ends, on one line. */
  <S extends State> String end(Solution<S> path) {
    return this.<S>problem().drawOnOneLine(path.states().get(path.actions().size()));
  }
}
