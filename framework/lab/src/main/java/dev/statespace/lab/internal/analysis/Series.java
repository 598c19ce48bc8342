package dev.statespace.lab.internal.analysis;

import dev.statespace.Promise;
import dev.statespace.lab.Outcome;
import dev.statespace.lab.Result;
import dev.statespace.lab.internal.plan.Pairing;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One pairing's results on one puzzle.
 *
 * @param pairing the strategy and the heuristic
 * @param results one for each of the group's cases, in their order
 */
public record Series(Pairing pairing, List<Result> results) {
  /** How many instances it answered. */
  public int solved() {
    return (int) results.stream().filter(result -> result.outcome().isAnswer()).count();
  }

  /** Whether it could run on no instance. */
  public boolean skipped() {
    return results.stream().allMatch(result -> result.outcome() == Outcome.SKIPPED);
  }

  /** The time spent on tables, over all the instances. */
  public double setupSeconds() {
    return results.stream().mapToDouble(result -> result.number("setupSeconds").orElse(0)).sum();
  }

  /**
   * Whether it promises the optimum here, and proved it of every solution that it finished with.
   */
  public boolean optimal() {
    Promise promise = pairing.promise();
    return (promise == Promise.OPTIMAL || promise == Promise.FEWEST_STEPS)
        && results.stream().allMatch(each -> each.outcome() != Outcome.SOLVED || each.optimal());
  }

  /** The heuristics that it used. */
  public String heuristics() {
    return results.stream().map(Result::heuristic).distinct().collect(Collectors.joining(", "));
  }
}
