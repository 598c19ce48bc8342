package dev.statespace.puzzles.rushhour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.packed.Packed;
import dev.statespace.packed.Wide;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherBoardsTest {
  private static final RushHourPuzzle PUZZLE = new RushHourPuzzle();
  private static final String ONLY_X = "....../....A./XX..A./....x./....../......";
  private static final String EITHER = "AA..../....B./XX..B./....../....../......";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ONLY_X + "|A up 1, X right 4",
        "....../....B./AA..B./....x.//..CC../......|B up 1, A right 4",
        "....../....B./AA..B./....x./..CC..//......|B up 1, A right 4",
        "AA..../....B./rr..B./....C./....C./....x.|B up 1, r right 4",
        "aa..../....o./xx..o./....b./....b./....b.|o up 1, x right 4",
        "...../...B./AA.B./...C./...C.|B up 1, A right 3",
        "EXPERT/......./.....B./AA...B./.....x./......./......./.......|B up 1, A right 5",
        "Easy/..../..B./AAB./..x.|B up 1, A right 2",
        "5 5/- - - - -/- - - 1 -/A A - 1 -/- - - x -/- - - - -|1 up 1, A right 3",
        "0,0,0,0//0,0,B,0//A,A,B,0//0,0,C,C|B up 1, A right 2",
        "--------B-AA-B----x------|B up 1, A right 3",
        "BEGINNER/00000000B0AA0B0000x000000|B up 1, A right 3",
        "[\"....\",\"..B.\",\"AAB.\",\"..x.\"]|B up 1, A right 2",
        "Level 1 2/[[0,0,0,0],[0,0,B,0],[A,A,B,0],[0,0,C,C]]|B up 1, A right 2",
        "2 ooooooooBoAAoBooooxoooooo|B up 1, A right 3"
      })
  void otherSizesAndLettersAreRead(String text, String moves) {
    Instance instance = read(text, "").get(0);
    assertThat(String.join(", ", actions(instance.problem()))).isEqualTo(moves);
  }

  @Test
  void carsMayBeNumbers() {
    String text = "-1,-1,-1,-1/-1,-1,10,-1/0,0,10,-1/-1,-1,1,1";
    Problem<?> problem = read(text, "red=0").get(0).problem();

    assertThat(actions(problem)).containsExactly("10 up 1", "0 right 2");
    assertThat(actions(read(asInput(problem), "red=0").get(0).problem())).hasSize(2);
    assertThatThrownBy(() -> read(text, "")).hasMessageEndingWith("add red=0 or red=1");
  }

  private static <S extends State> String asInput(Problem<S> problem) {
    return problem.asInput(problem.start()).orElseThrow();
  }

  @Test
  void whereEitherCouldBeRedTheUserMustSay() {
    assertThatThrownBy(() -> read(EITHER + "//" + ONLY_X, ""))
        .hasMessageEndingWith("add red=X or red=A");
    assertThat(actions(read(EITHER, "red=A").get(0).problem())).containsExactly("A right 4");
    assertThat(actions(read(EITHER, "red=X").get(0).problem())).endsWith("X right 4");
    assertThatThrownBy(() -> read(EITHER, "red=XX")).isInstanceOf(UsageException.class);
  }

  @Test
  void aFrameIsNoPartOfTheBoard() {
    Instance framed = read("+----+/|....|/|..B.|/|AAB.=>/|..x.|/+----+", "").get(0);
    assertThat(actions(framed.problem())).containsExactly("B up 1", "A right 2");
  }

  @Test
  void theCarInTheMiddleRowIsSuggestedWhateverItsLetter() {
    assertThatThrownBy(() -> read(EITHER.replace('X', 'Z'), ""))
        .hasMessageEndingWith("add red=Z or red=A");
    assertThatThrownBy(() -> read(ONLY_X.replace('X', 'Z').replace('A', 'B'), ""))
        .hasMessageContaining("red=Z");
  }

  @Test
  void boardsMayFollowOneAnotherWithNoGap() {
    assertThat(read("..../..B./AAB./..../".repeat(9), "")).hasSize(9);
  }

  @Test
  void aBoardThatIsNotSquareMayHaveLostARow() {
    String text = "....../....B./AA..B./....x.";
    assertThatThrownBy(() -> read(text + "//" + text, "")).hasMessageEndingWith("add rows=4");
    assertThatThrownBy(() -> read(ONLY_X + "/......", "")).hasMessageEndingWith("add rows=7");
    assertThat(read(text + "//" + text, "rows=4")).hasSize(2);
    assertThat(actions(read(text.replace("/", ""), "rows=4").get(0).problem())).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "...../...B./AA.B./..../.....|4:1: expected row 4 of 5, of 5 cells",
        "..../...B./AA.B./...../.....|2:1: expected row 2 of 4, of 4 cells",
        "..../..B./AAB./....//0.0,0.0,0.0/1.0,1.0,0.0/0.0,0.0,0.0|6:1: expected a car",
        "..../.B../AAB./....|2:2: expected car B to be one straight run",
        "..../..B./AAB./.-..|4:2: expected one sign for every empty cell"
      })
  void aDamagedBoardIsNotTakenForASmallerOne(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void bothFormsOfAStateHaveTheSameMovesAndEstimates() {
    Random random = new Random(1);
    for (String line : new RushHourGenerator().generate(12, 3, 1, options("")).lines().toList()) {
      List<Board.Cell> cells =
          new JamReader(Input.of("b", line), Optional.empty()).next().orElseThrow().cells();
      Board board = new Board(cells, LotSize.USUAL, Optional.empty());
      Jam jam = new Jam(board.toLot(Optional.empty()));
      WideJam wide = new WideJam(board.toLot(Optional.empty()));
      Packed state = jam.start();
      Wide twin = wide.start();
      for (int step = 0; step < 100; step++) {
        assertThat(wide.draw(twin)).isEqualTo(jam.draw(state));
        assertThat(wide.heuristic().estimate(twin)).isEqualTo(jam.heuristic().estimate(state));
        assertThat(wide.successors(twin)).hasSameSizeAs(jam.successors(state));
        int move = random.nextInt(jam.successors(state).size());
        state = jam.successors(state).get(move).state();
        twin = wide.successors(twin).get(move).state();
      }
    }
  }

  @Test
  void theLargestBoardHoldsMoreCarsThanOneWord() {
    String text =
        "BBCCDDEEFFGGHHII/JJKKLLMMNNOOPPQQ/AA.............Z/...............Z/"
            + "................/".repeat(12);
    Problem<?> problem = read(text, "").get(0).problem();
    assertThat(actions(problem)).hasSize(2).endsWith("A right 14");
  }

  private static List<Instance> read(String text, String options) {
    return PUZZLE.read(Input.of("boards", text.replace('/', '\n')), options(options));
  }

  private static Options options(String text) {
    return Options.parse(PUZZLE, text);
  }

  private static List<String> actions(Problem<?> problem) {
    return Search.of(problem).run().best().orElseThrow().actions();
  }
}
