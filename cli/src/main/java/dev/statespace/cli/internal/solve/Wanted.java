package dev.statespace.cli.internal.solve;

import java.util.OptionalInt;

/**
 * What is asked of each instance.
 *
 * @param question the kind of answer
 * @param count whether to count the optimal solutions
 * @param states whether to find the states that lie on them
 * @param listed the most solutions to list; zero for no list
 * @param maxMoves the most moves in a solution
 */
public record Wanted(
    Question question, boolean count, boolean states, long listed, OptionalInt maxMoves) {
  /** A plain solve. */
  public static final Wanted ONE_SOLUTION =
      new Wanted(Question.ONE_SOLUTION, false, false, 0, OptionalInt.empty());

  /** The kinds of answer, which exclude each other. */
  public enum Question {
    ONE_SOLUTION,
    OPTIMAL_SOLUTIONS,
    BEST,
    EACH_GOAL,
    CLOSEST,
    PATH_COUNT
  }

  /** Whether the answer may depend on moves that a search for one optimum can do without. */
  boolean needsEveryMove() {
    return count || states || maxMoves.isPresent() || question != Question.ONE_SOLUTION;
  }
}
