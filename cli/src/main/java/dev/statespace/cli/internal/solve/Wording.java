package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.Limit;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.Statistics;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Numbers;
import java.util.Locale;

/** Results and statistics in words. */
final class Wording {
  private Wording() {}

  /** What was found, and what was and was not proven. */
  static String outcome(Task task, SearchResult<?> result) {
    if (result instanceof SearchResult.Solved<?> solved) {
      String proof =
          solved.optimal() ? "proven optimal" : "not proven optimal" + known(solved.lowerBound());
      return "solved with " + cost(solved.solution()) + ", " + proof;
    }
    if (result instanceof SearchResult.Unsolvable<?> unsolvable) {
      return "unsolvable: " + unsolvable.reason();
    }
    if (result instanceof SearchResult.NoneWithinBound<?> none) {
      return task.maxMoves().isPresent()
          ? "no solution within " + task.bounds(none)
          : "no solution costs " + task.bounds(none) + " or less";
    }
    SearchResult.LimitReached<?> stopped = (SearchResult.LimitReached<?>) result;
    String best =
        stopped.best().isPresent()
            ? "; the best solution so far, with "
                + cost(stopped.best().get())
                + ", is not proven optimal"
            : " before a solution was found";
    return stop(stopped.limit()) + best + "; " + bound(stopped.lowerBound());
  }

  static String closest(Closest<?> closest) {
    return closest.result() instanceof SearchResult.LimitReached<?> ? "closest so far" : "closest";
  }

  static String nearness(Closest<?> closest) {
    String estimate =
        Double.isFinite(closest.estimate()) ? Numbers.format(closest.estimate()) : "infinite";
    return "estimate " + estimate + ", " + cost(closest.path().orElseThrow());
  }

  static String bound(double lowerBound) {
    return "no solution costs less than " + Numbers.format(lowerBound);
  }

  static String work(Statistics work) {
    return String.format(
        Locale.ROOT,
        "%,d expanded, %,d generated, %,d stored, %s",
        work.expanded(),
        work.generated(),
        work.stored(),
        Units.describeBytes(work.peakBytes()));
  }

  static String progress(Statistics work) {
    return String.format(
        Locale.ROOT,
        "%s: %s, %,d expanded, %,d stored, %s",
        work.strategy(),
        Units.describe(work.time()),
        work.expanded(),
        work.stored(),
        Units.describeBytes(work.peakBytes()));
  }

  private static String known(double lowerBound) {
    return lowerBound > 0 ? "; " + bound(lowerBound) : "";
  }

  static String cost(Solution<?> solution) {
    int moves = solution.actions().size();
    return "cost "
        + Numbers.format(solution.cost())
        + " in "
        + moves
        + (moves == 1 ? " move" : " moves");
  }

  static String stop(Limit limit) {
    return switch (limit) {
      case TIME -> "the time limit was reached";
      case EXPANSIONS -> "the limit on expansions was reached";
      case MEMORY -> "the memory limit was reached";
      case INTERRUPTED -> "interrupted";
      case INCOMPLETE -> "the strategy, which may miss solutions, gave up";
    };
  }
}
