package dev.statespace.lab.internal.analysis;

import dev.statespace.Promise;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.store.CellRecord;
import dev.statespace.lab.internal.store.Outcome;
import java.util.List;
import java.util.stream.Collectors;

/** One pairing's results on one puzzle. */
public final class Series {
  private final Pairing pairing;
  private final List<CellRecord> results;
  private final String heuristics;

  /** There is one result for each of the group's cases, in their order. */
  public Series(Pairing pairing, List<CellRecord> results) {
    this.pairing = pairing;
    this.results = List.copyOf(results);
    String forward = distinct(results, "heuristic");
    String backward = distinct(results, "backwardHeuristic");
    if (backward.isEmpty()) {
      heuristics = forward;
    } else {
      heuristics = forward + (backward.equals(forward) ? " both ways" : ", backward " + backward);
    }
  }

  /** The strategy and the heuristic that were asked for. */
  public Pairing pairing() {
    return pairing;
  }

  /** One result a case. */
  public List<CellRecord> results() {
    return results;
  }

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
    return (promise == Promise.OPTIMAL || promise == Promise.FEWEST_STEPS) && proven();
  }

  /** Whether every solution that it finished with is proven optimal. */
  public boolean proven() {
    return results.stream().allMatch(each -> each.outcome() != Outcome.SOLVED || each.optimal());
  }

  /** Whether it answered an instance. */
  public boolean answered(int instance) {
    return results.get(instance).outcome().isAnswer();
  }

  /** The results that stopped at a limit with a solution in hand. */
  public List<CellRecord> unfinished() {
    return results.stream()
        .filter(each -> !each.outcome().isAnswer() && each.cost().isPresent())
        .toList();
  }

  /** Whether any of its figures for memory is a guess. */
  public boolean bytesEstimated() {
    return results.stream()
        .anyMatch(each -> Boolean.TRUE.equals(each.fields().get("bytesEstimated")));
  }

  /** The heuristics that it used, each way. */
  public String heuristics() {
    return heuristics;
  }

  /** The row that was asked for. One that names a heuristic names the backward one too. */
  public String name() {
    return pairing.heuristic().isEmpty() ? pairing.name() : label();
  }

  /** All that ran: the strategy, and its heuristics whether or not they were asked for by name. */
  public String label() {
    return pairing.informed() ? pairing.strategy() + " + " + heuristics() : pairing.strategy();
  }

  private static String distinct(List<CellRecord> results, String field) {
    return results.stream()
        .map(each -> each.text(field))
        .filter(name -> !name.isEmpty())
        .distinct()
        .collect(Collectors.joining("/"));
  }
}
