package dev.statespace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs the checks for the tests. */
final class Findings {
  private Findings() {}

  /** A small space ends long before this budget does. */
  static CheckReport of(Problem<?> problem) {
    return Checker.of(problem).within(Duration.ofMinutes(1)).run();
  }

  /** The text of the findings, which must all belong to the given check. */
  static String only(Check check, Problem<?> problem) {
    return only(check, of(problem));
  }

  static String only(Check check, CheckReport report) {
    assertThat(report.findings()).as("%s", report).extracting(Finding::check).containsOnly(check);
    return report.findings().stream().map(Finding::toString).collect(Collectors.joining());
  }

  /** A problem without a goal. */
  static <S extends State> Problem<S> problem(S start, Function<S, List<S>> next) {
    return problem(start, next, state -> false);
  }

  static <S extends State> Problem<S> problem(
      S start, Function<S, List<S>> next, Predicate<S> goal) {
    return new Problem<>() {
      @Override
      public S start() {
        return start;
      }

      @Override
      public boolean isGoal(S state) {
        return goal.test(state);
      }

      @Override
      public List<Successor<S>> successors(S state) {
        return next.apply(state).stream().map(to -> Successor.of("step", to)).toList();
      }
    };
  }
}
