package dev.statespace.lab.internal.analysis;

import static dev.statespace.Promise.ANY_PATH;
import static dev.statespace.Promise.OPTIMAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.Promise;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tomlj.Toml;

class VerdictTest {
  @ParameterizedTest
  @CsvSource({
    "OPTIMAL, solved cost=10 optimal, false",
    "OPTIMAL, solved cost=10.0000000000001 optimal, false",
    "OPTIMAL, solved cost=10.001 optimal, true",
    "OPTIMAL, solved cost=11, true",
    "OPTIMAL, solved cost=10 optimal contradiction=yes, true",
    "ANY_PATH, solved cost=99, false",
    "ANY_PATH, solved cost=11 optimal, true",
    "BOUNDED, solved cost=20, false",
    "BOUNDED, solved cost=21, true",
    "FEWEST_STEPS, solved cost=30 steps=5, false",
    "FEWEST_STEPS, solved cost=30 steps=6, true",
    "OPTIMAL, unsolvable, true",
    "OPTIMAL, none-within-bound bound=9, false",
    "OPTIMAL, none-within-bound bound=10, true",
    "OPTIMAL, limit-reached cost=50 lowerBound=10, false",
    "OPTIMAL, limit-reached lowerBound=11, true",
    "OPTIMAL, error, false"
  })
  void aClaimIsDisputedExactlyWhenAnotherSolutionRefutesIt(
      Promise promise, String cell, boolean disputed) {
    MadeUp results =
        new MadeUp("p", "i")
            .row("witness", ANY_PATH, "solved cost=10 steps=5")
            .row("claimant", promise, cell);

    assertThat(disputed(results)).isEqualTo(disputed ? List.of("claimant") : List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "10, OPTIMAL, solved cost=10.009 optimal, false",
    "10, OPTIMAL, solved cost=9.991 optimal, false",
    "10, OPTIMAL, solved cost=10.02 optimal, true",
    "10, ANY_PATH, solved cost=9.98, true",
    "10, ANY_PATH, solved cost=15, false",
    "10, OPTIMAL, unsolvable, true",
    "10, OPTIMAL, none-within-bound bound=9, false",
    "10, OPTIMAL, limit-reached, false",
    "Infinity, OPTIMAL, unsolvable, false",
    "Infinity, OPTIMAL, none-within-bound bound=9, false",
    "Infinity, ANY_PATH, solved cost=3, true"
  })
  void anAnswerIsHeldToTheOneThatTheInputStates(
      double stated, Promise promise, String cell, boolean disputed) {
    MadeUp results = new MadeUp("p", "i").stating(stated, 0.01).row("only", promise, cell);

    assertThat(disputed(results)).hasSize(disputed ? 1 : 0);
  }

  @Test
  void hugeWholeCostsThatDifferByOneDisagree() {
    MadeUp results =
        new MadeUp("p", "i")
            .row("right", OPTIMAL, "solved cost=5000000000000 optimal")
            .row("wrong", OPTIMAL, "solved cost=5000000000001 optimal");

    assertThat(disputed(results)).containsExactly("wrong");
  }

  @Test
  void meansAreGeometricAndOverTheInstancesThatAllSolved() {
    Table table =
        new MadeUp("p", "a", "b", "c")
            .row(
                "exact",
                OPTIMAL,
                "solved cost=1 expanded=2",
                "solved cost=2 expanded=8",
                "solved cost=1 expanded=999")
            .row(
                "rough",
                ANY_PATH,
                "solved cost=9 seconds=4",
                "solved cost=2 seconds=25",
                "limit-reached")
            .row("hopeless", OPTIMAL, "limit-reached", "error", "skipped")
            .table();
    Means means = new Means(table, table.solvedByAll());

    assertThat(means.instances()).containsExactly(0, 1);
    assertThat(means.count(table.rows().get(0), "expanded")).hasValueCloseTo(4.0, within(1e-9));
    assertThat(means.seconds(table.rows().get(1))).hasValueCloseTo(10.0, within(1e-9));
    assertThat(means.costRatio(table.rows().get(1))).hasValueCloseTo(3.0, within(1e-9));
    assertThat(means.seconds(table.rows().get(2))).isEmpty();
  }

  @Test
  void theLinesToPasteStayValidWhenAPuzzleComesTwice() {
    Conclusions summary =
        MadeUp.summary(
            new MadeUp("p:n=1", "i").row("odd:x=\"\\", OPTIMAL, "unsolvable"),
            new MadeUp("p:n=2", "i").row("other", OPTIMAL, "unsolvable"),
            new MadeUp("q", "i").row("other", OPTIMAL, "error"));

    var toml = Toml.parse(summary.configuration());

    assertThat(toml.errors()).isEmpty();
    assertThat(toml.getString("puzzle.p.strategy")).isEqualTo("odd:x=\"\\");
    assertThat(summary.configuration()).contains("# strategy = \"other\"");
  }

  private static List<String> disputed(MadeUp results) {
    return MadeUp.summary(results).findings(Incident.Kind.DISPUTE).stream()
        .map(Incident::pairing)
        .toList();
  }
}
