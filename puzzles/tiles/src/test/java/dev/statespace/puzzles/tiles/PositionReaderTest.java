package dev.statespace.puzzles.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.Search;
import dev.statespace.plugin.Instance;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionReaderTest {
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
        "312605748",
        "3 3\n3 1 2\n6 0 5\n7 4 8\nEND OF FILE",
        "3 1 2 6 9 5 7 4 8",
        "3.000e+00 1E0 2\n6 0.000e+00 5\n7 4 8",
        "3 1 2 6 -1 5 7 4 8",
        "[[3, 1, 2], [6, None, 5], [7, 4, 8]]",
        "03 01 02\n06 __ 05\n07 04 08",
        "start = [3, 1, 2, 6, 0, 5, 7, 4, 8]",
        "┌─┬─┬─┐\n│3│1│2│\n│6│0│5│\n│7│4│8│\n└─┴─┴─┘",
        "```\n3.0,1.0,2.0\n6.0,0.0,5.0\n7.0,4.0,8.0\n```",
        "[[3. 1. 2.]\n [6. 0. 5.]\n [7. 4. 8.]]",
        "8-puzzle, set 1\nInitial state: 3 1 2 6 0 5 7 4 8",
        "TileSamples\n1\n3126x5748",
        "17 3126_5748",
        "312\n605\n748",
        "312/605/748",
        "3 1 2 6 X 5 7 4 8 # four moves",
        "[Set A]\n[[3, 1, 2], [6, 0, 5], [7, 4, 8]]",
        "7) ((3,1,2),(6,b,5),(7,4,8))",
        "[[3 1 2]\n [6 0 5]\n [7 4 8]]",
        "[\n['3', '1', '2'],\n['6', '*', '5'],\n['7', '4', '8']\n]",
        "+---+---+---+\n| 3 | 1 | 2 |\n+---+---+---+\n| 6 | . | 5 |\n| 7 | 4 | 8 |\n+---+---+---+",
        "# a note\n3\n3;1;2\n6;0;5\n7;4;8\n# another"
      })
  void readsOneBoardHoweverItIsWritten(String text) {
    assertThat(TileSamples.read(text, "")).hasSize(1);
    assertThat(TileSamples.problem(text, "").startTiles).isEqualTo(EIGHT);
  }

  @Test
  void takesALeadingNumberAsTheTitle() {
    assertThat(TileSamples.read("7 1 0 2 3\n8. 0 1 2 3\n2 1 0 3\n", ""))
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
  void aLineOfSizesGivesARectangleItsShape() {
    assertThat(shapes("2 3\n1 0 2\n3 4 5\nPuzzle 2\n3 2\n1 0 2\n3 4 5\n3 2\n1 0", ""))
        .containsExactly("2x3", "2x3", "2x2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          start:/2 8 3/1 6 4/7 0 5/goal:/1 2 3/8 0 4/7 6 5                  | 5
          Goal state = [1, 2, 3, 0]/1 2 0 3/0 2 1 3                         | 1 2
          1 2 0 3/goal: 1 2 3 0/0 2 1 3                                     | 1 2
          goal: 1 2 3 0/1 2 0 3/goal: 0 2 1 3/1 2 0 3/0 2 1 3               | 1 1 0
          a: 1 2 3 0/goal: 1 2 0 3/b: 1 2 3 0/goal: 0 2 1 3                 | 1 2
          start/1 2 3/4 0 5/target/1 2 3/4 5 0                              | 1
          """)
  void aLabelledBoardIsTheGoal(String text, String moves) {
    assertThat(unaided(text))
        .map(board -> "" + Search.of(board.problem()).run().best().orElseThrow().actions().size())
        .containsExactly(moves.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8 6 7 2 5 4 3 0 1                                     | {goal=blank-last}
          1 2 0 3/END/1 2 3 0                                   | {goal=blank-last}
          0 1 2/3 4 5                                           | {columns=3, goal=blank-last}
          goal: 0 1 2 3 4 5/0 1 2 3 4 5                         | {columns=2}
          1 2 0 3/goal: 1 2 3 0/goal: 0 1 2 3                   | {goal=0-1-2-3}
          goal: 1 2 3 0/1 2 0 3/goal: 0 1 2 3                   | {goal=0-1-2-3}
          1 2 0 3/goal: 1 2 3 0/1 2 0 3/goal: 0 1 2 3/1 0 2 3   | {goal=blank-last}
          """)
  void asksAtOnceForAllThatIsLeftOpen(String text, String missing) {
    assertThat(catchThrowableOfType(InputException.class, () -> unaided(text)).missingOptions())
        .hasToString(missing);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "goal=spiral", "columns=2"})
  void aGeneratedFileStatesItsGoal(String options) {
    String text = new TilesGenerator().generate(3, 4, 1, TileSamples.options(options));

    assertThat(unaided(text)).hasSize(4).allMatch(each -> each.problem().whyUnsolvable().isEmpty());
  }

  private static List<Instance> unaided(String text) {
    return TileSamples.PUZZLE.read(
        Input.of("in", text.replace('/', '\n')), TileSamples.options(""));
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
          0 1 2 3 q 5 6 7 8         |           | 1:9: expected a tile from 1 to 8
          x 0 1 2 3 4 5 6 7 8       |           | 1:1: expected the board's number
          0 1 2 3 4 5 6 7           |           | add columns=2 or columns=4
          0 1 2/3 4/5 6 7           |           | 2:1: expected row 2, of 3 tiles
          0 1 2/3 4 5               |           | add columns=3
          0 1/2 4/3 5               |           | 1:1: expected a square board
          0 1/2 3/4 5               |           | 1:1: expected a square board
          0 1 2 3 4 5 6 7           | columns=3 | 2 to 32 rows of 3 tiles
          0 1 2 3 4 5               | rows=3,columns=3 | a board of 3 rows of 3 tiles
          0 1 2/3 4 4               | columns=3 | 2:5: expected each tile once
          2312605748                |           | found 10 entries
          312/05748/102345678       |           | 2:1: expected row 2
          312605747                 |           | 1:9: expected each tile once
          31260574/312605748        |           | 1:1: expected a square board
          312605748 012345678       |           | 1:1: expected a board
          [[0,1,2,3,4,5,6,7],[8,9,10,11,12,13,14,15]] | | add columns=8
          [[0,1],[2,3],[4,5]]       | columns=3 | rows of 3 tiles, found 6 entries in rows of 2
          0 1 2 3                   | goal=123804765 | a board of 9 cells, as the goal has
          """)
  void namesThePlaceAndCauseOfAFault(String text, String options, String message) {
    assertThatThrownBy(
            () -> TileSamples.read(text.replace('/', '\n'), options == null ? "" : options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 9, 10, 16, 32})
  void readsALargeBoardOnOneLineOrAsRows(int side) {
    Tray frame = Goal.BLANK_FIRST.on(side, side);
    String text =
        BoardText.rows(frame, frame.solved()) + "\n" + BoardText.input(frame, frame.solved());
    assertThat(shapes(text, "")).containsExactly(side + "x" + side, side + "x" + side);
  }

  @Test
  void refusesABoardOfTooManyCells() {
    assertThatThrownBy(() -> TileSamples.read("1 ".repeat(33 * 33), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("up to 32 x 32");
  }

  @Test
  void readsWordsOneAfterAnother() {
    assertThat(shapes("3\n012345678\n1023\n0123456789ABCDEF", ""))
        .containsExactly("3x3", "2x2", "4x4");
    assertThat(shapes("012345\n012\n345", "columns=3")).containsExactly("2x3", "2x3");
  }

  @Test
  void aWordThatIsABoardIsANumberOnlyAmongNumberedBoards() {
    assertThat(TileSamples.read("1022\n0 1 2 3\n1023\n0 1 2 3", ""))
        .extracting(Instance::title)
        .containsExactly("1022", "1023");
    assertThat(shapes("312605748\n0 1 2 3\n1023\n0 1 2 3", ""))
        .containsExactly("3x3", "2x2", "2x2", "2x2");
  }

  @Test
  void givesBoardsOrAnInputErrorForAnyText() {
    Random random = new Random(1);
    String[] pieces = {
      "0", "1", "2", "3", "4", "5", "_", "12", " ", " ", " ", " ", "\n", ",", "é", "x", "[", "]",
      "#", "1023", "-"
    };
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(60), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      try {
        assertThat(TileSamples.read(text.toString(), round % 2 == 0 ? "" : "columns=2"))
            .isNotEmpty();
      } catch (InputException e) {
        assertThat(e.line()).isPositive();
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  private static List<String> shapes(String text, String options) {
    return TileSamples.read(text, options).stream()
        .map(instance -> ((TilesProblem<?>) instance.problem()).frame)
        .map(frame -> frame.rows() + "x" + frame.columns())
        .toList();
  }
}
