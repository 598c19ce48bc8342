package dev.statespace.lab.internal.analysis;

import static dev.statespace.Promise.ANY_PATH;
import static dev.statespace.Promise.FEWEST_STEPS;
import static dev.statespace.Promise.OPTIMAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
  @Test
  void theLeaderIsOptimalSolvesTheMostAndPaysForItsTables() {
    String fast = "solved cost=1 optimal seconds=0.1";
    MadeUp results =
        new MadeUp("p", "a", "b")
            .row("rough", ANY_PATH, fast, fast)
            .row("unproven", FEWEST_STEPS, fast, "solved cost=1 seconds=0.1")
            .row("partial", OPTIMAL, fast, "limit-reached")
            .row("tabled", OPTIMAL, fast + " setupSeconds=5 setupSamples=5,5", fast)
            .row("steady", OPTIMAL, "solved cost=1 optimal", "solved cost=1 optimal");

    assertThat(MadeUp.summary(results).configuration())
        .isEqualTo("[puzzle.p]\nstrategy = \"steady\"\n# Tied with: \"partial\"\n");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 3 4 5, 2 4.2 6.1 7.7 9.8, true",
    "1 2 3 4 5, 9 1 9.5 2 9.9, false",
    "1 2 3 4 5, 1.1 2.2 3.3 4.4 5.5, false",
    "0.00001 0.00001 0.00001 0.00001 0.00001, 0.0001 0.0001 0.0001 0.0001 0.0001, false",
    "0.00001 0.00001 0.00001 0.00001 0.00001, 0.01 0.01 0.01 0.01 0.01, true",
    "1, 9, false"
  })
  void aWinnerNeedsARivalThatIsSteadilyAndMeasurablySlower(String own, String rival, boolean wins) {
    MadeUp results =
        new MadeUp("p", own.split(" "))
            .row("own", OPTIMAL, cells(own))
            .row("rival", OPTIMAL, cells(rival));
    Race race = Verdict.on(results.table()).race();

    assertThat(race.leader().orElseThrow().name()).isEqualTo("own");
    assertThat(race.winner().isPresent()).isEqualTo(wins);
  }

  @Test
  void onFewInstancesTheRepeatsArePaired() {
    MadeUp results =
        new MadeUp("p", "i")
            .row("first", OPTIMAL, "unsolvable seconds=2 samples=1.9,2,2.2")
            .row("close", OPTIMAL, "unsolvable seconds=5 samples=2,5,9")
            .row("far", OPTIMAL, "unsolvable seconds=6 samples=5.9,6,6.2");

    assertThat(MadeUp.summary(results).configuration())
        .endsWith("strategy = \"first\"\n# Tied with: \"close\"\n");
  }

  @ParameterizedTest
  @CsvSource({
    "'setupSeconds=0.02 setupSamples=0.02', false",
    "'setupSeconds=0 setupSamples=0.02,0,0', false",
    "'setupSeconds=0.02 setupSamples=0.02,0.02,0', false",
    "'setupSeconds=0.02 setupSamples=0.02,0.021,0.019', true"
  })
  void aSlowSetupDecidesOnlyIfEveryRepeatShowsIt(String setup, boolean wins) {
    String[] cells = new String[6];
    Arrays.fill(cells, "unsolvable seconds=0.0004 samples=0.0004,0.0004,0.0004");
    MadeUp results = new MadeUp("p", "a", "b", "c", "d", "e", "f").row("own", OPTIMAL, cells);
    cells[0] += " " + setup;

    Race race = Verdict.on(results.row("stalled", OPTIMAL, cells).table()).race();

    assertThat(race.winner().isPresent()).isEqualTo(wins);
  }

  /** Student's sleep data, whose paired 95% interval is 0.70 to 2.46 around 1.58. */
  @Test
  void theIntervalIsStudents() {
    Interval interval = Interval.ofLogarithms(1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4);

    assertThat(Math.log(interval.mean())).isCloseTo(1.58, within(1e-9));
    assertThat(Math.log(interval.low())).isCloseTo(0.7001, within(1e-3));
    assertThat(Math.log(interval.high())).isCloseTo(2.4599, within(1e-3));
  }

  @Test
  void equalStrategiesSeldomGetAWinnerHoweverNoisy() {
    Random random = new Random(1);
    int winners = 0;
    for (int trial = 0; trial < 300; trial++) {
      MadeUp results = new MadeUp("p", "a", "b", "c", "d", "e", "f");
      for (String name : List.of("one", "other")) {
        String times =
            random.doubles(6, 1, 9).mapToObj(Double::toString).collect(Collectors.joining(" "));
        results.row(name, OPTIMAL, cells(times));
      }
      winners += Verdict.on(results.table()).race().winner().isPresent() ? 1 : 0;
    }

    assertThat(winners).isLessThan(15);
  }

  private static String[] cells(String times) {
    return Stream.of(times.split(" "))
        .map(time -> "unsolvable seconds=" + time)
        .toArray(String[]::new);
  }
}
