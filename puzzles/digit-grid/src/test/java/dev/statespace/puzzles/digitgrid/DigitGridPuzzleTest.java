package dev.statespace.puzzles.digitgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.OnGrid;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.packed.Packed;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigitGridPuzzleTest {
  private static final String SAMPLE = "3 4 1S23 4567 89G1";

  private final Puzzle puzzle = Catalog.installed().puzzle("digit-grid").value();

  private PackedDigitGrid grid(String text) {
    return (PackedDigitGrid)
        puzzle.read(Input.of("in", text), Options.parse(puzzle, "")).get(0).problem();
  }

  /** With no walls, the answer is the shortest chain of straight distances from mark to mark. */
  private static int movesByChaining(String text) {
    String rows = text.substring(text.indexOf('\n') + 1);
    int width = rows.indexOf('\n') + 1;
    String order = "S123456789G";
    int[] moves = new int[rows.length()];
    Arrays.fill(moves, 1_000_000);
    moves[rows.indexOf('S')] = 0;
    for (int mark = 1; mark < order.length(); mark++) {
      for (int to = 0; to < moves.length; to++) {
        for (int from = 0; from < moves.length; from++) {
          if (rows.charAt(from) == order.charAt(mark - 1)
              && rows.charAt(to) == order.charAt(mark)) {
            int steps = Math.abs(from / width - to / width) + Math.abs(from % width - to % width);
            moves[to] = Math.min(moves[to], moves[from] + steps);
          }
        }
      }
    }
    return moves[rows.indexOf('G')];
  }

  @ParameterizedTest
  @ValueSource(
      strings = {SAMPLE, "3 4\n1S23\n4567\n89G1\n", "1-9 Grid\r\n3 4\r\n1s23 \r\n4567\r\n89g1"})
  void givesTheJudgesAnswerHoweverTheSampleIsTyped(String text) {
    Solution<Packed> solution = Search.of(grid(text)).run().best().orElseThrow();

    assertThat(puzzle.answer(solution, Options.parse(puzzle, ""))).isEqualTo("17");
  }

  @ParameterizedTest
  @CsvSource({
    "bfs,none",
    "astar,waypoints",
    "astar,axes",
    "astar,manhattan",
    "idastar,axes",
    "idastar,none"
  })
  void agreesWithChainingOnGeneratedGrids(String strategy, String heuristic) {
    for (String digits : List.of("rare", "common")) {
      for (int size = 4; size <= 14; size++) {
        Options options = Options.parse(puzzle, "digits=" + digits);
        String text = puzzle.generator().orElseThrow().generate(size, 1, size, options);
        Search<Packed> search =
            Search.of(grid(text))
                .using(strategy)
                .guidedBy(Catalog.installed().heuristic(puzzle, heuristic));

        assertThat(search.run().best().orElseThrow().cost())
            .as(text)
            .isEqualTo(movesByChaining(text));
      }
    }
  }

  @Test
  void crossesGAndEarlyDigitsWithoutStopping() {
    // Six steps left to the 1, over G and the 2, then one back, then out to the 9 and home.
    assertThat(Search.of(grid("1 13 12G999S345678")).run().best().orElseThrow().cost())
        .isEqualTo(6 + 1 + 11 + 10);
  }

  @Test
  void saysWhichDigitIsMissing() {
    assertThat(Search.of(grid("2 5 S1234 5789G")).run())
        .isInstanceOfSatisfying(
            SearchResult.Unsolvable.class,
            result -> assertThat(result.reason()).contains("the grid has no 6"));
  }

  @Test
  void estimatesExactlyWhenNoDigitRepeats() {
    String text = "1 11\n5S391G72846\n";
    PackedDigitGrid grid = grid(text);

    assertThat(grid.heuristic().estimate(grid.start())).isEqualTo(movesByChaining(text));
    assertThat(grid.heuristicToStart().estimate(grid.goals().get(0)))
        .isEqualTo(movesByChaining(text));
  }

  @Test
  void estimatesExactlyWhenEveryDigitIsRare() {
    String text = "4 6\n1S2935\n847162\n396G58\n721449\n";
    PackedDigitGrid grid = grid(text);

    assertThat(grid.heuristic().estimate(grid.start())).isEqualTo(movesByChaining(text));
    assertThat(grid.heuristicToStart().estimate(grid.goals().get(0)))
        .isEqualTo(movesByChaining(text));
  }

  @Test
  void showsEachCountOfDigitsAsALayer() {
    PackedDigitGrid grid = grid(SAMPLE);
    Packed onTheOne = Search.of(grid).run().best().orElseThrow().states().get(1);

    assertThat(grid.cellOf(onTheOne)).isEqualTo(new OnGrid.Cell(0, 0, 1));
    assertThat(grid.layers()).hasSize(10).startsWith("seeking 1").endsWith("seeking G");
  }

  @Test
  void refusesAZeroAndAMissingHeader() {
    assertThatThrownBy(() -> grid("1 3\nS0G")).hasMessageStartingWith("in:2:2: expected '1', '2'");
    assertThatThrownBy(() -> grid("1S23\n456G")).hasMessageContaining("the number of rows");
  }
}
