package dev.statespace.puzzles.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.UsageException;
import dev.statespace.plugin.Instance;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
  private static final int[] EIGHT = {3, 1, 2, 6, 0, 5, 7, 4, 8};

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 1 2 6 0 5 7 4 8",
        " 17   3 1 2 6 _ 5 7 4 8\n",
        "17: 3,1,2,6,0,5,7,4,8",
        "\"3\",\"1\",\"2\"\n\"6\",\"0\",\"5\"\n\"7\",\"4\",\"8\"\n",
        "3 1 2\n6 _ 5\n7 4 8\n",
        "My boards\r\n\r\n3\t1\t2\r\n\r\n6\t0\t5\r\n7\t4\t8",
        "# a note\n3\n3;1;2\n6;0;5\n7;4;8\n# another"
      })
  void readsOneBoardHoweverItIsWritten(String text) {
    assertThat(Boards.read(text, "")).hasSize(1);
    assertThat(Boards.problem(text, "").startTiles).isEqualTo(EIGHT);
  }

  @Test
  void takesALeadingNumberAsTheTitle() {
    assertThat(Boards.read("7 1 0 2 3\n8. 0 1 2 3\n2 1 0 3\n", ""))
        .extracting(Instance::title)
        .containsExactly("7", "8", "");
  }

  @Test
  void tellsTheRowsOfALargeBoardFromSmallBoards() {
    assertThat(shapes("0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n0 1 2 3\n1 0 2 3", ""))
        .containsExactly("4x4", "2x2", "2x2");
    assertThat(shapes("4 0 1 2 3\n5 6 7 8 9\n10 11 12 13 14\n15 16 17 18 19\n20 21 22 23 24", ""))
        .containsExactly("5x5");
  }

  @Test
  void findsTheHeightOfEachRectangle() {
    String boards = "0 1\n2 3\n4 5\n1 0\n2 3\n0 1 2 3 4 5 6 7\n9 0 1 2 3 4 5";
    assertThat(shapes(boards, "columns=2")).containsExactly("3x2", "2x2", "4x2", "3x2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                        |           | 1:1: expected a board, found the end
          0 1 2 3 4 5 6 7 7         |           | 1:17: expected each tile once, found a second 7
          0 1 2 3 4 5 6 7 _         |           | 1:17: expected each tile once, found a second blank
          0 1 2 3 4 5 6 7 9         |           | 1:17: expected a tile from 1 to 8
          0 1 2 3 x 5 6 7 8         |           | 1:9: expected a tile from 1 to 8
          x 0 1 2 3 4 5 6 7 8       |           | 1:1: expected the board's number
          0 1 2 3 4 5 6 7           |           | needs the option columns=N), found 8 entries
          0 1 2/3 4/5 6 7           |           | 2:1: expected row 2, of 3 tiles
          0 1 2/3 4 5               |           | columns=N), found the end of the input
          0 1/2 4/3 5               |           | 3:1: expected a square board
          0 1/2 3/4 5               |           | 3:1: expected a square board
          0 1 2 3 4 5 6 7           | columns=3 | 2 to 8 rows of 3 tiles
          0 1 2 3 4 5               | rows=3,columns=3 | a board of 3 rows of 3 tiles
          0 1 2/3 4 4               | columns=3 | 2:5: expected each tile once
          """)
  void namesThePlaceAndCauseOfAFault(String text, String options, String message) {
    assertThatThrownBy(() -> Boards.read(text.replace('/', '\n'), options == null ? "" : options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void refusesAShapeOfTooManyCells() {
    assertThatThrownBy(() -> Boards.read("0 1 2 3", "rows=6,columns=5"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("6 x 5");
  }

  @Test
  void warnsOnlyWhenTheOtherGoalCouldBeReached() {
    String blankLast = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
    assertThat(Boards.read(blankLast, "").get(0).warnings())
        .singleElement()
        .asString()
        .contains("goal=blank-last");
    assertThat(Boards.read(blankLast, "goal=blank-last").get(0).warnings()).isEmpty();
    assertThat(Boards.read("0 2 1 3 4 5 6 7 8", "").get(0).warnings()).isEmpty();
  }

  @Test
  void givesBoardsOrAnInputErrorForAnyText() {
    Random random = new Random(1);
    String[] pieces = {"0", "1", "2", "3", "4", "5", "_", "12", " ", " ", " ", " ", "\n", ",", "é"};
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(60), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      try {
        assertThat(Boards.read(text.toString(), round % 2 == 0 ? "" : "columns=2")).isNotEmpty();
      } catch (InputException e) {
        assertThat(e.line()).isPositive();
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private static List<String> shapes(String text, String options) {
    return Boards.read(text, options).stream()
        .map(instance -> ((TilesProblem<?>) instance.problem()).frame)
        .map(frame -> frame.rows() + "x" + frame.columns())
        .toList();
  }
}
