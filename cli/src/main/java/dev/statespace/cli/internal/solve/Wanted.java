package dev.statespace.cli.internal.solve;

/**
 * What is asked of each instance in place of one solution.
 *
 * @param count whether to count the optimal solutions
 * @param listed the most optimal solutions to list; zero for no list
 */
public record Wanted(boolean count, long listed) {
  static final Wanted ONE_SOLUTION = new Wanted(false, 0);

  boolean isOneSolution() {
    return !count && listed == 0;
  }
}
