package dev.statespace.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.statespace.Problem;
import dev.statespace.check.Check;
import dev.statespace.check.CheckReport;
import dev.statespace.check.Checker;
import dev.statespace.check.Coverage;
import dev.statespace.check.Finding;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * The checks of {@code statespace check} as JUnit 5 tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> passesTheKit() {
 *   return PluginTests.of(new River()).tests();
 * }
 * }</pre>
 *
 * <p>It is immutable: each method returns a changed copy.
 */
public final class PluginTests {
  private final Checker checker;

  private PluginTests(Checker checker) {
    this.checker = checker;
  }

  /** Tests of a puzzle and all its heuristics, on its examples and on generated inputs. */
  public static PluginTests of(Puzzle puzzle) {
    return new PluginTests(Checker.of(puzzle));
  }

  /** Tests of one problem and its own heuristic. */
  public static PluginTests of(Problem<?> problem) {
    return new PluginTests(Checker.of(problem));
  }

  /** Tests from a checker with any of its settings, such as a seed. */
  public static PluginTests of(Checker checker) {
    return new PluginTests(checker);
  }

  /** Sets the puzzle's options, as {@code key=value,key=value}. */
  public PluginTests options(String options) {
    return new PluginTests(checker.options(options));
  }

  /** Tests the puzzle on these inputs, in place of its examples and its generator. */
  public PluginTests inputs(Input... inputs) {
    return new PluginTests(checker.inputs(inputs));
  }

  /** Tests these of the puzzle's heuristics alone, however long their tables take to build. */
  public PluginTests heuristics(String... labels) {
    return new PluginTests(checker.heuristics(labels));
  }

  /** Sets about how long all the tests may take together; 10 s by default. */
  public PluginTests within(Duration budget) {
    return new PluginTests(checker.within(budget));
  }

  /**
   * Runs the checks, and gives a test for each that applies, which fails with its counterexamples.
   * Whatever had to be left out is a skipped test.
   */
  public Stream<DynamicTest> tests() {
    CheckReport report = checker.run();
    long exhaustive =
        report.coverage().stream().filter(c -> c.extent() == Coverage.Extent.EXHAUSTIVE).count();
    String extent = " (" + exhaustive + " of " + report.coverage().size() + " exhaustive)";
    return Stream.concat(
        report.checks().stream()
            .map(check -> dynamicTest(check.claim() + extent, () -> expectNone(report, check))),
        report.notes().stream().map(note -> dynamicTest(note, () -> Assumptions.abort(note))));
  }

  private static void expectNone(CheckReport report, Check check) {
    List<Finding> findings = report.findings(check);
    if (!findings.isEmpty()) {
      Assertions.fail(findings.stream().map(Finding::toString).collect(Collectors.joining("\n")));
    }
  }
}
