package dev.statespace.lab.replay;

import dev.statespace.Limit;
import dev.statespace.SearchResult;
import dev.statespace.internal.wording.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Puts a result into words that claim no more than the search proved. */
final class Outcomes {
  private Outcomes() {}

  static String describe(SearchResult<?> result, boolean rewards) {
    String word = rewards ? "reward " : "cost ";
    if (result instanceof SearchResult.Solved<?> solved) {
      return word
          + rounded(solved.solution().cost())
          + (solved.optimal() ? ", optimal" : ", not proven optimal");
    }
    if (result instanceof SearchResult.Unsolvable<?> unsolvable) {
      return "no solution: " + unsolvable.reason();
    }
    if (result instanceof SearchResult.NoneWithinBound<?> none) {
      return "no solution within cost " + Numbers.format(none.bound());
    }
    String best =
        result
            .best()
            .map(solution -> "best " + word + "so far " + rounded(solution.cost()))
            .orElse("no solution found");
    return describe(((SearchResult.LimitReached<?>) result).limit()) + ", " + best;
  }

  /** To two decimals, as the page's other figures are, but never to fewer than three digits. */
  private static String rounded(double cost) {
    BigDecimal exact = BigDecimal.valueOf(cost);
    return Numbers.format(
        (Math.abs(cost) < 1
                ? exact.round(new MathContext(3))
                : exact.setScale(2, RoundingMode.HALF_UP))
            .doubleValue());
  }

  private static String describe(Limit limit) {
    return switch (limit) {
      case TIME -> "stopped at the time limit";
      case EXPANSIONS -> "stopped at the limit on expansions";
      case MEMORY -> "stopped at the memory limit";
      case INTERRUPTED -> "interrupted";
      case INCOMPLETE -> "gave up after discarding states";
    };
  }
}
