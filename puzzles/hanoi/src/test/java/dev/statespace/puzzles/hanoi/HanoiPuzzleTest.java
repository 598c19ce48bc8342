package dev.statespace.puzzles.hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HanoiPuzzleTest {
  private final HanoiPuzzle puzzle = new HanoiPuzzle();

  /** Three pegs take 2^n - 1 moves, and four the Frame-Stewart number. */
  @ParameterizedTest
  @CsvSource({
    "0 3, 0",
    "1 3, 1",
    "7 3, 127",
    "1 4, 1",
    "3 4, 5",
    "5 4, 13",
    "7 4, 25",
    "'pegs,discs\n3,4', 15",
    "3.0;3E+00 # a note, 7"
  })
  void takesTheKnownNumberOfMoves(String line, int moves) {
    for (String strategy : List.of("bfs", "astar", "bae")) {
      assertThat(Search.of(read(line)).using(strategy).run().best().orElseThrow().actions())
          .hasSize(moves);
    }
  }

  @Test
  void thePictureStandsEachDiscOnItsPeg() {
    assertThat(new Hanoi(2, 'C').picture(null, new Hanoi.Towers("CA")).replace(" ", "").lines())
        .containsExactly("__|____|____|__", "22222__|___111_", "AAAAABBBBBCCCCC");
  }

  @Test
  void theExactHeuristicExpandsOnlyThePath() {
    Search<Hanoi.Towers> search =
        Search.of(new Hanoi(10, 'C')).using("astar").guidedBy(Hanoi::threePegDistance);
    assertThat(search.run().statistics().expanded()).isEqualTo(1023);
  }

  @ParameterizedTest
  @CsvSource({
    "5 2, in:1:3:, from 3 to 4",
    "21 3, in:1:1:, from 0 to 20",
    "5, in:1:1:, of pegs",
    "'discs,pegs\nn/a,3\n5,4', in:2:1:, n/a",
    "'#N/A,3\n5,4', in:1:1:, #N/A"
  })
  void aBadLineIsRefusedWithItsPlace(String text, String place, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place, cause);
  }

  private Problem<?> read(String text) {
    return puzzle.read(Input.of("in", text), Options.parse(puzzle, "")).get(0).problem();
  }
}
