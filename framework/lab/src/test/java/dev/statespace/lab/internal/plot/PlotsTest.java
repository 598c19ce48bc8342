package dev.statespace.lab.internal.plot;

import static dev.statespace.Promise.BOUNDED;
import static dev.statespace.Promise.OPTIMAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.analysis.MadeUp;
import dev.statespace.lab.internal.analysis.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotsTest {
  @Test
  void aSweepIsOneLineOfCostAgainstEffort() {
    MadeUp results =
        new MadeUp("p", "a", "b")
            .row(
                "w:weight=1",
                BOUNDED,
                "solved cost=4 expanded=100",
                "solved cost=10 expanded=10000")
            .row("w:weight=2", BOUNDED, "solved cost=9 expanded=10", "solved cost=10 expanded=40");

    assertThat(lines(results, "tradeoffexpanded"))
        .containsExactly("w:weight + guess: 1000 1 1, 20 1.5 2");
  }

  @Test
  void costOverTimeBeginsOnceEveryInstanceHasASolution() {
    MadeUp results =
        new MadeUp("p", "a", "b")
            .row("exact", OPTIMAL, "solved cost=1 improvements=1@0.5", "solved cost=1")
            .row(
                "anytime",
                OPTIMAL,
                "limit-reached cost=1 improvements=16@1,1@3 seconds=5",
                "limit-reached cost=4 improvements=4@2 seconds=5");

    assertThat(lines(results, "anytime")).containsExactly("anytime + guess: 2 8, 3 2, 5 2, 5 2");
  }

  @ParameterizedTest
  @CsvSource({"'8@1/2,5@2/4', 5", "'2@1/8,4@2/5', 4"})
  void theGapClosesOverTimeOnWhicheverSideTheBoundLies(String improvements, int cost) {
    MadeUp results =
        new MadeUp("p", "a")
            .row(
                "anytime",
                OPTIMAL,
                "solved optimal seconds=3 cost=" + cost + " improvements=" + improvements);

    assertThat(lines(results, "anytimegap")).containsExactly("anytime + guess: 1 75, 2 20, 3 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SECONDS | 0.0002 | 3 | 100 µs, 1 ms, 10 ms, 100 ms, 1 s, 10 s",
        "COUNT | 1000 | 1000 | 1K, 10K",
        "BYTES | 3000 | 9000 | 2 KiB, 4 KiB, 8 KiB, 16 KiB",
        "WHOLE | 1 | 3 | 1, 2, 3",
        "DECIMAL | 1 | 1.55 | 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6"
      })
  void ticksAreRoundAndEncloseTheData(Plot.Scale scale, double low, double high, String labels) {
    Ruler ruler = new Ruler(scale, DoubleStream.of(low, high).summaryStatistics());

    assertThat(String.join(", ", ruler.labels())).isEqualTo(labels);
    assertThat(List.of(ruler.place(low), ruler.place(high))).allMatch(at -> at >= 0 && at <= 1);
  }

  private static List<String> lines(MadeUp results, String kind) {
    Plot plot =
        Plots.of(Verdict.on(results.table())).stream()
            .filter(each -> (each.kind() + each.variant()).equals(kind))
            .findFirst()
            .orElseThrow();
    return plot.lines().stream()
        .map(
            line ->
                line.label()
                    + ": "
                    + line.points().stream()
                        .map(PlotsTest::describe)
                        .collect(Collectors.joining(", ")))
        .toList();
  }

  private static String describe(Plot.Point point) {
    return (Numbers.format((float) point.x())
            + " "
            + Numbers.format((float) point.y())
            + " "
            + point.tag())
        .strip();
  }
}
