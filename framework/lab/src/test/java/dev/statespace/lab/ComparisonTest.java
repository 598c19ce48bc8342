package dev.statespace.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whole comparisons, with real worker JVMs. */
@Timeout(120)
class ComparisonTest {
  @TempDir Path folder;

  @Test
  void anOverestimatingHeuristicIsDisputedAndNotRecommended() throws InterruptedException {
    Report report = Roads.compare("6", Roads.briefly("astar", "bfs").guidedBy("gloomy", "miles"));

    assertThat(report.results())
        .extracting(Result::strategy, Result::heuristic, result -> result.cost().orElseThrow())
        .containsExactly(
            tuple("astar", "gloomy", 10.0),
            tuple("astar", "miles", 6.0),
            tuple("bfs", "none", 10.0));
    assertThat(report.disputes())
        .containsExactly(
            "road, astar + gloomy, roads: claims that cost 10 is optimal,"
                + " but astar + miles found a solution of cost 6");
    assertThat(report.text())
        .endsWith("[puzzle.road]\nstrategy = \"astar\"\nheuristic = \"miles\"\n");
  }

  @Test
  void aPluginThatMisbehavesCostsOneCell() throws InterruptedException {
    String roads = "4 throws\n4 exits\n4 hangs\n4 hoards\n5 chatters\n6 costs 7\n";
    Report report =
        Roads.compare(roads, Roads.briefly("astar").with("timeout", "1s").with("heap", "48m"));

    List<Result> results = report.results();
    assertThat(results.get(0).text("reason")).contains("a flat tyre", "Road.java:");
    assertThat(results.get(1).text("reason")).contains("exited with code 7");
    assertThat(results.get(2).text("reason")).contains("hung", "Road.java:");
    assertThat(results.get(3).json()).containsAnyOf("\"limit\":\"memory\"", "heap");
    assertThat(results.subList(0, 3)).extracting(Result::outcome).containsOnly("error");
    assertThat(results.get(4).cost()).hasValue(5);
    assertThat(report.disputes())
        .singleElement()
        .asString()
        .contains("#6", "cost 6", "optimum is 7");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().command().orElse("").endsWith("java"));
  }

  @Test
  void eachPairingIsWarmedUpAndRepeatedInAJvmOfItsOwn() throws Exception {
    Path runs = folder.resolve("runs");
    Choices choices = Choices.of("astar", "bfs").with("warmup", "50ms").with("repeats", "5");

    Report report = Roads.compare("4 notes " + runs, choices);

    Map<String, Long> runsByJvm =
        Files.readAllLines(runs).stream()
            .collect(Collectors.groupingBy(pid -> pid, Collectors.counting()));
    assertThat(runsByJvm).hasSize(2).doesNotContainKey("" + ProcessHandle.current().pid());
    assertThat(runsByJvm.values()).allMatch(count -> count > 5);
    Result result = report.results().get(0);
    double[] samples =
        ((List<?>) result.fields().get("samples"))
            .stream().mapToDouble(sample -> ((Number) sample).doubleValue()).sorted().toArray();
    assertThat(samples).hasSize(5);
    assertThat(result.seconds()).isEqualTo(samples[2]);
    assertThat(result.number("spread").orElseThrow())
        .isCloseTo((samples[4] - samples[0]) / samples[2], within(1e-4));
  }

  @Test
  void theWarmUpDoesNotHideWhatASharedTableCosts() throws InterruptedException {
    Choices choices = Choices.of("astar").guidedBy("surveyed").with("warmup", "10ms");

    Result first = Roads.compare("4\n5", choices).results().get(0);

    // The plugin sleeps for this long to build its table.
    assertThat(first.number("setupSeconds").orElseThrow()).isGreaterThanOrEqualTo(0.2);
  }

  @Test
  void oneStallWhileAHeuristicIsBuiltMakesNoWinner() throws InterruptedException {
    Choices choices = Choices.of("astar").guidedBy("miles", "stalling").with("warmup", "0");

    Report report = Roads.compare("4\n5\n6\n7\n8\n9", choices);

    assertThat((List<?>) report.results().get(6).fields().get("setupSamples"))
        .map(sample -> ((Number) sample).doubleValue())
        .hasSize(3)
        .anyMatch(seconds -> seconds >= 0.2);
    assertThat(report.text()).startsWith("road: no winner");
  }

  @Test
  void aPairingThatCannotRunIsListedWithItsReason() throws InterruptedException {
    Report report = Roads.compare("4\n5", Roads.briefly("bibfs"));

    assertThat(report.results()).extracting(Result::outcome).containsOnly("skipped");
    assertThat(report.errors()).isEmpty();
    assertThat(report.text()).containsPattern("road, bibfs, roads #1 and 1 more: .*predecessors");
  }

  @Test
  void aLimitEndsTheRepeatsAndTheNextInstanceStillRuns() throws InterruptedException {
    Choices choices = Roads.briefly("astar").with("repeats", "3").with("max-expansions", "10");

    List<Result> results = Roads.compare("500\n5", choices).results();

    assertThat(results)
        .extracting(Result::outcome, result -> ((List<?>) result.fields().get("samples")).size())
        .containsExactly(tuple("limit-reached", 1), tuple("solved", 3));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aRunThatWasSuspendedIsDoneAgain() throws InterruptedException {
    Path once = folder.resolve("once");
    Report report = Roads.compare("5000 dozes " + once, Roads.briefly("bfs").with("timeout", "1s"));

    assertThat(once).exists();
    assertThat(report.results()).extracting(Result::outcome).containsExactly("solved");
  }

  @Test
  void aRunRecordsWhatAPaperReports() throws InterruptedException {
    Result result = Roads.compare("6", Roads.briefly("anytime").guidedBy("miles")).results().get(0);
    double factor = result.number("branchingFactor").orElseThrow();

    assertThat(result.number("startEstimate")).hasValue(6);
    assertThat(IntStream.rangeClosed(0, 6).mapToDouble(depth -> Math.pow(factor, depth)).sum())
        .isCloseTo(result.number("generated").orElseThrow(), within(1e-3));
    assertThat(result.number("cpuSeconds").orElseThrow()).isPositive();
    assertThat(result.json())
        .contains("\"backwardHeuristic\":null")
        .containsPattern("\"improvements\":\\[.*\"cost\":6,\"bound\":\\d}]");
  }

  @Test
  void anInputThatChangesMeanwhileStopsTheComparison() throws IOException {
    Path file = Files.writeString(folder.resolve("roads"), "4");
    ComparisonListener editor =
        new ComparisonListener() {
          @Override
          public void working(int done, int total, String activity) {
            assertThatCode(() -> Files.writeString(file, "5")).doesNotThrowAnyException();
          }
        };
    Comparison comparison =
        Comparison.of(Roads.on(Input.of(file), Roads.briefly("astar"))).watchedBy(editor);

    assertThatThrownBy(comparison::run).hasMessageContaining("roads changed during");
  }
}
