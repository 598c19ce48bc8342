package dev.statespace.lab.internal.analysis;

import dev.statespace.Promise;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.store.CellRecord;
import dev.statespace.lab.internal.store.Outcome;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** One pairing's results on one puzzle. */
public final class Series {
  /** In less time than this, one turn of the system's scheduler would look like a busy machine. */
  private static final double SHORTEST_WATCHED_SECONDS = 0.05;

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

  /** The same in one repeat. A setup that was timed only once may be a stall, and is left out. */
  double repeatedSetup(int repeat) {
    return results.stream()
        .filter(each -> each.numbers("setupSamples").length > 1)
        .mapToDouble(each -> sample(each, "setupSamples", "setupSeconds", repeat))
        .sum();
  }

  /** A figure in one repeat, or its median if there is no such repeat. */
  static double sample(CellRecord result, String list, String median, int repeat) {
    double[] samples = result.numbers(list);
    return repeat >= 0 && repeat < samples.length
        ? samples[repeat]
        : result.number(median).orElse(0);
  }

  /** The most times that an instance was timed. */
  int repeats() {
    return results.stream().mapToInt(each -> each.numbers("samples").length).reduce(1, Math::max);
  }

  /** The share of its time in which it searched or collected garbage, if it ran long enough. */
  OptionalDouble processorShare() {
    double wall = 0;
    double working = 0;
    for (CellRecord each : results) {
      wall += each.seconds();
      working +=
          each.number("cpuSeconds").orElse(each.seconds()) + each.number("gcSeconds").orElse(0);
    }
    return wall < SHORTEST_WATCHED_SECONDS
        ? OptionalDouble.empty()
        : OptionalDouble.of(working / wall);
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

  /**
   * The strategy, with its heuristics only if it ran with several. So it is one name everywhere.
   */
  public String name() {
    return pairing.oneOfSeveral() ? label() : pairing.strategy();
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
