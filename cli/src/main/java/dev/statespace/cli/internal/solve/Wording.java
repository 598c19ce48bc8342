package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.Limit;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.Statistics;
import dev.statespace.internal.settings.Units;
import dev.statespace.internal.wording.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;

/** Results and statistics in words. */
final class Wording {
  private Wording() {}

  /** What was found, and what was and was not proven. */
  static String outcome(Task task, SearchResult<?> result) {
    if (result instanceof SearchResult.Solved<?> solved) {
      String proof =
          solved.optimal() ? "proven optimal" : "not proven optimal" + known(task, solved);
      return "solved with " + worth(task, solved.solution()) + ", " + proof;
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
                + worth(task, stopped.best().get())
                + ", is not proven optimal"
            : " before a solution was found";
    return stop(stopped.limit())
        + best
        + "; "
        + bound(
            task, stopped.best(), task.maximizes() ? stopped.upperBound() : stopped.lowerBound());
  }

  static String closest(Closest<?> closest) {
    return closest.result() instanceof SearchResult.LimitReached<?> ? "closest so far" : "closest";
  }

  static String nearness(Closest<?> closest) {
    String estimate =
        Double.isFinite(closest.estimate()) ? Numbers.format(closest.estimate()) : "infinite";
    return "estimate " + estimate + ", cost " + inMoves(closest.path().orElseThrow());
  }

  /** What is proven, and how far the best solution may be from the optimum. */
  static String bound(Task task, Optional<? extends Solution<?>> best, double bound) {
    if (task.maximizes() && bound == Double.POSITIVE_INFINITY) {
      return "no upper bound is known";
    }
    String proven =
        task.maximizes() ? "no solution earns more than " : "no solution costs less than ";
    double value = best.isPresent() ? best.get().cost() : bound;
    double gap = 100 * Math.abs(value - bound) / Math.max(Math.abs(value), Math.abs(bound));
    String rounded = gap > 0 ? new BigDecimal(gap, new MathContext(2)).toPlainString() : "";
    return proven + Numbers.format(bound) + (gap > 0 ? " (a gap of " + rounded + "%)" : "");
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

  private static String known(Task task, SearchResult.Solved<?> solved) {
    double bound = task.maximizes() ? solved.upperBound() : solved.lowerBound();
    return task.maximizes() || bound > 0 ? "; " + bound(task, solved.best(), bound) : "";
  }

  /** Such as "cost 7 in 3 moves". */
  static String worth(Task task, Solution<?> solution) {
    return (task.maximizes() ? "reward " : "cost ") + inMoves(solution);
  }

  private static String inMoves(Solution<?> solution) {
    int moves = solution.actions().size();
    return Numbers.format(solution.cost()) + " in " + moves + (moves == 1 ? " move" : " moves");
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
