package dev.statespace.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.statespace.ProblemException;
import dev.statespace.Search;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.lab.replay.Meadow.Spot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayTest {
  @Test
  void aSearchThatIsCutStillRunsToItsResult() {
    Recording.Run run = only(Replay.of(Meadow.winding()).maxEvents(7).with("astar"));

    assertThat(run.cut()).isTrue();
    assertThat(run.events()).isEqualTo(7);
    assertThat(run.summary()).isEqualTo("cost 13, optimal");
    assertThat(run.result().statistics().expanded())
        .isEqualTo(Search.of(Meadow.winding()).using("astar").run().statistics().expanded());
  }

  @Test
  void aSearchThatExactlyFillsTheRecordingIsNotCut() {
    Replay<Spot> replay = Replay.of(Meadow.winding()).with("astar");
    int events = only(replay).events();

    assertThat(only(replay.maxEvents(events)).cut()).isFalse();
    assertThat(only(replay.maxEvents(events - 1)).cut()).isTrue();
  }

  @Test
  void anOutcomeClaimsOnlyWhatWasProven() {
    assertThat(outcome(new Meadow(".#", "#."), search -> search)).startsWith("no solution: ");
    assertThat(outcome(Meadow.winding(), search -> search.maxCost(12)))
        .isEqualTo("no solution within cost 12");
    assertThat(outcome(Meadow.winding(), search -> search.maxExpansions(2)))
        .isEqualTo("stopped at the limit on expansions, no solution found");
    assertThat(only(Replay.of(Towns.withADetour()).with("bfs")).summary())
        .isEqualTo("cost 6, not proven optimal");
  }

  @Test
  void costsAreRoundedButNeverToNothing() {
    assertThat(Stream.of(Math.sqrt(2), 1234.5678, 0.000123456, 1e15))
        .map(length -> new Towns(List.of(new Towns.Road("S", "G", length)), Map.of()))
        .map(roads -> only(Replay.of(roads).with("dijkstra")).summary().split("[ ,]")[1])
        .containsExactly("1.41", "1234.57", "0.000123", "1000000000000000");
  }

  @Test
  void rulesThatFailOnlyBeyondTheGoalStillReplay() {
    Counting fenced =
        new Counting(3) {
          @Override
          public List<Successor<Count>> successors(Count count) {
            Objects.checkIndex(count.value(), 3);
            return super.successors(count);
          }
        };

    assertThat(only(Replay.of(fenced).with("bfs")).summary()).isEqualTo("cost 3, optimal");
  }

  @Test
  void takesFromOneToFourStrategies() {
    Replay<Spot> none = Replay.of(Meadow.winding());
    Replay<Spot> four = none.with("bfs").with("bfs").with("bfs").with("bfs");

    assertThat(four.record().runs()).hasSize(4);
    assertThatExceptionOfType(UsageException.class)
        .isThrownBy(() -> four.with("bfs"))
        .withMessageContaining("at most 4");
    assertThatExceptionOfType(UsageException.class)
        .isThrownBy(none::record)
        .withMessageContaining("at least one");
  }

  @Test
  void blamesTheProblemForACellOffItsBoard() {
    Meadow wrong =
        new Meadow("..", "..") {
          @Override
          public Cell cellOf(Spot spot) {
            return new Cell(spot.row(), 2 * spot.column(), 0);
          }
        };

    assertThatExceptionOfType(ProblemException.class)
        .isThrownBy(() -> Replay.of(wrong).with("bfs").record())
        .withMessageContainingAll("cellOf(Spot[", "column=2", "2 columns");
  }

  @Test
  void blamesTheProblemForAPictureThatThrows() {
    Counting broken =
        new Counting(3) {
          @Override
          public String draw(Count count) {
            return Integer.toString(6 / (2 - count.value()));
          }
        };

    assertThatExceptionOfType(ProblemException.class)
        .isThrownBy(() -> Replay.of(broken).with("bfs").record())
        .withMessageContaining("Count[value=2]")
        .withCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void hugePicturesCutTheRecordingBeforeTheyFillABrowser() {
    String picture = "x".repeat(50_000);
    Counting huge =
        new Counting(20_000) {
          @Override
          public String draw(Count count) {
            return picture;
          }
        };

    Recording.Run run = only(Replay.of(huge).with("bfs"));

    assertThat(run.cut()).isTrue();
    assertThat(run.events()).isLessThan(20_000);
    assertThat(run.summary()).startsWith("cost 20000");
  }

  private static String outcome(Meadow field, UnaryOperator<Search<Spot>> limit) {
    return only(Replay.of(field).with("A*", search -> limit.apply(search.using("astar"))))
        .summary();
  }

  private static Recording.Run only(Replay<?> replay) {
    return replay.record().runs().get(0);
  }
}
