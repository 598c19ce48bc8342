package dev.statespace.puzzles.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.Search;
import dev.statespace.UsageException;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash is a line break and a tilde a space. */
class MazeReadingTest {
  private static final MazePuzzle PUZZLE = new MazePuzzle();

  private static List<Instance> read(String text, String options) {
    String file = text.replace('/', '\n').replace('~', ' ');
    return PUZZLE.read(Input.of("in", file), Options.parse(PUZZLE, options));
  }

  /** The answers, in which both forms must agree. */
  private static String answers(String text, String options) {
    List<String> byForm =
        Stream.of("form=packed", "form=plain")
            .map(form -> Options.parse(PUZZLE, options).orElse(form))
            .map(
                given ->
                    read(text, given.toString()).stream()
                        .map(maze -> Search.of(maze.problem()).run().best())
                        .map(best -> best.map(path -> PUZZLE.answer(path, given)).orElse("-1"))
                        .collect(Collectors.joining(" ")))
            .toList();
    assertThat(byForm.get(1)).isEqualTo(byForm.get(0));
    return byForm.get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          `#####/#A~~#/###~#/#B~~#/#####`   ! ``                     ! 7
          `##B#/~~~#/~###/A#`               ! ``                     ! 6
          `A#B/~#/~#/~~~`                   ! ``                     ! 9
          `~~~/A#B`                         ! ``                     ! 5
          `A#B/~~~/###`                     ! ``                     ! 5
          `~~###/~~#A#/~~#~#/~~#B#/~~###`   ! ``                     ! 3
          `###//#A#//#~#//#B#//###`         ! ``                     ! 3
          `3 3/A#~/##~/B#~`                 ! ``                     ! -1
          `3 2/~A/~#/~B`                    ! ``                     ! 5
          `Maze 1/s.#/#.e`                  ! ``                     ! 4
          `2 3/A.#/#.B/Second/1 2/BA`       ! ``                     ! 4 2
          `3 2/S.#/#.F`                     ! ``                     ! 4
          `S.#/#.G//S../..G//S#/#G`         ! ``                     ! 4 4 -1
          `XXXX/S~~X/XX~E`                  ! ``                     ! 5
          `S*/~~/*E`                        ! ``                     ! 4
          `████/A~~█/██~B`                  ! ``                     ! 5
          `+-+-+/S~|~|/+~+~+/|~~~E/+-+-+`   ! ``                     ! 7
          `%%%%%/%P~G%/%%%o%/%.~~%/%%%%%`   ! count=moves            ! 6
          `%%%%/%P-%/%%.%`                  ! ``                     ! 3
          `S . #/# . G`                     ! ``                     ! 4
          `S,.,#/#,.,G`                     ! ``                     ! 4
          `S~#/~~#/G~#`                     ! ``                     ! 3
          `0 0 0/1 1 0/0 0 0`               ! wall=1,from=0,0,to=0,2 ! 7
          `3 3/0;0;0/1;1;0/0;0;0`           ! wall=1,from=0,0,to=0,2 ! 7
          `111/001/111`                     ! wall=0,from=0,0,to=0,2 ! 7
          `3/111/001/111`                   ! wall=0,from=0,0,to=0,2 ! 7
          `2 3/110/011`                     ! wall=0,from=0,0,to=2,1 ! 4
          `int[][] m = {/{0,0},/{1,0}/};`   ! wall=1,from=0,0,to=1,1 ! 3
          `int m[2][2] = {{0,0},{1,0}};`    ! wall=1,from=0,0,to=1,1 ! 3
          `0.0 0.00e+00/1.00e+00 0.0`       ! wall=1,from=0,0,to=1,1 ! 3
          `3 2/0 0/1 0/0 0`                 ! wall=1,from=0,0,to=0,2 ! 5
          `[[0,0,0],[1,1,0],[0,0,0]]`       ! wall=1,from=0,0,to=0,2 ! 7
          `maze = [/[0, 0],/[1, 0],/]`      ! wall=1,from=0,0,to=1,1 ! 3
          `grid = [['S','1'],['0','E']]`    ! wall=1                 ! 3
          `m = np.array([[0., 0.],/[1., 0.]])` ! wall=1,from=0,0,to=1,1 ! 3
          `1111/1S01/1001/10G1/1111`        ! wall=1                 ! 4
          `3 4/1111/S00G/1111`              ! wall=1                 ! 4
          `2x3/S.#/#.E`                     ! ``                     ! 4
          `(0, 0)/(1, 0)`                   ! wall=1,from=0,0,to=1,1 ! 3
          `[['S','~','#'],['#','~','E']]`   ! ``                     ! 4
          `"S.#",/"#.G"`                    ! ``                     ! 4
          `2 0 0/1 1 0/3 0 0`               ! wall=1,start=2,goal=3  ! 7
          `@.T/W.$`                         ! wall=TW,start=@,goal=$ ! 4
          `S##/~~#/E##`                     ! wall=space             ! 7
          `🐭⬜⬛/⬛⬜🧀`                   ! start=🐭,goal=🧀       ! 4
          `G...S.G`                         ! ``                     ! 3
          `S...G.S`                         ! start=S                ! 3
          `# # # # #/# S~~~~~#/# # #~~~#/# G~~~~~#/# # # # #` ! `` ! 7
          `# s # #/# - - #/# # g #`         ! wall=#                 ! 4
          `#####/#A~~#//###~#/#B~~#/#####`  ! ``                     ! 7
          `A#B//###`                        ! blanks=floor           ! 5
          `A#B//###`                        ! blanks=ignored         ! -1
          `~A/~#/~B`                        ! blanks=floor           ! 5
          `A~/#~/B~`                        ! blanks=floor           ! 5
          `A./..//.B`                       ! ``                     ! 4
          `%%%%%%/%.P~.%/%%%%%%`            ! ``                     ! 2
          `2 3/1 1/2 3/..#/#..`             ! from=0,0,to=2,1        ! 4
          `S../...`                         ! goals=optional         ! -1
          `S...G`                           ! to=1,0                 ! 2
          `S...G`                           ! from=4,0,count=moves   ! 0
          """)
  void readsWhatTheFileAndTheOptionsSettle(String text, String options, String answers) {
    assertThat(answers(text, options)).isEqualTo(answers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          `#~##/#~~#/##~#`          ! ``     ! from=1,0,to=2,2             ! 4
          `S../...`                 ! ``     ! to=2,1                      ! 4
          `0 1/0 0`                 ! ``     ! wall=1,from=0,0,to=1,1      ! 3
          `2 0 0/1 1 0/3 0 0`       ! ``     ! start=2,goal=3,wall=1       ! 7
          `#####/#P~.#`             ! ``     ! start=P,goal=.              ! 3
          `WWWW/W$@W`               ! ``     ! start=@,goal=$,wall=W       ! 2
          `+---+/|S#G|/|.#.|/+---+` ! ``     ! wall=#+-|                   ! -1
          `+---+/|S#G|/|.#.|/+---+` ! wall=# ! floor=+-.|                  ! 5
          `0 S../1 ###/2 G..`       ! wall=# ! floor=space.012             ! 5
          `0,1,2/0,0,0`             ! wall=1,from=0,0,to=2,0 ! floor=02    ! 5
          `S#G`                     ! wall=X ! floor=#                     ! 3
          `Map/A#B`                 ! wall=#,start=A,goal=B ! floor=Map    ! 5
          `A#B//###`                ! ``     ! blanks=ignored              ! -1
          `~A/~#/~B`                ! ``     ! blanks=ignored              ! -1
          `A~/#~/B~`                ! ``     ! blanks=ignored              ! -1
          `A~#~B/#~~~#`             ! ``     ! cells=apart                 ! -1
          `2 3/1 1/A.#/#.B`         ! ``     ! from=0,0,to=2,1             ! 4
          `S.E/#.G`                 ! ``     ! goal=G,wall=#               ! 4
          `S.G/#.S`                 ! ``     ! start=S                     ! 2
          """)
  void asksAtOnceForAllThatIsLeftOpen(String text, String given, String asked, String answer) {
    InputException refusal = catchThrowableOfType(InputException.class, () -> read(text, given));

    assertThat(refusal.missingOptions().entrySet().stream().map(Object::toString))
        .containsExactly(asked.split(",(?=\\w+=)"));
    assertThat(answers(text, given.isEmpty() ? asked : given + "," + asked)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          ``               ! ``     ! in:1:1: expected a maze
          `0 10 1/0 0 1`   ! wall=1 ! in:1:1: expected a row with one character for each cell
          `"0 1",/"0 0"`   ! wall=1 ! in:1:1: expected a row with one character for each cell
          `~_~_/|_~~|`     ! ``     ! walls that take up cells
          `0 0 1/0 1/0 0 0` ! wall=1 ! in:2:1:
          `S.#/#xG`        ! ``     ! in:2:2: expected a wall, floor or mark of a known legend, found 'x'
          `2/S./xG`        ! ``     ! in:3:1: expected a wall, floor or mark of a known legend, found 'x'
          `2/S./..`        ! ``     ! in:2:1: expected a goal in the maze that begins here
          `0,1e+01,0/0,0,0` ! wall=1 ! in:1:1: expected a row with one character for each cell
          `about 0,0,0/0,0,0` ! wall=1 ! in:1:1: expected a row with one character for each cell
          `Infinity,0,0/0,0,0` ! wall=1 ! in:1:1: expected a row with one character for each cell
          `#,S,,#/#,,G,#`  ! ``     ! in:1:5: expected a cell, such as '.' for floor, found an empty one
          `S.#/#G`         ! ``     ! in:2:1: expected a row of 3 cells, found a row of 2
          `3 3/S.#/#.G`    ! ``     ! in:1:1: expected the size of the rows below, 2 3
          `3 3/A~#/#~B`    ! ``     ! in:1:1: expected the size of the rows below, 2 3
          `0 0 0/0 1 0//0 0 0/0 0 0` ! wall=1,from=0,0,to=2,1 ! in:4:1: expected a size above each maze
          `1 2/SG/..`      ! ``     ! in:3:1: expected the end of the input
          `#A\t#/#B~#`     ! wall=# ! in:1:3:
          """)
  void namesTheFaultAndWhatToType(String text, String options, String message) {
    assertThatThrownBy(() -> read(text, options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "from=3,0 ! from must be X,Y from 0,0 to 2,0, but is '3,0'",
        "wall=.,to=1,0 ! column 1 of row 0 is a wall",
        "to=G ! to must be X,Y",
        "wall=#S,start=S ! no character can be in two"
      })
  void refusesOptionsThatDoNotFit(String options, String message) {
    assertThatThrownBy(() -> read("S.G", options))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aMazeMayStandBetweenMarkdownFences() {
    assertThat(answers("```/A~#/#~B/```", "")).isEqualTo("4");
    assertThat(answers("```csv/0,0,1/1,0,0/```", "wall=1,from=0,0,to=2,1")).isEqualTo("4");
  }

  @Test
  void refusesARaggedMazeThatWouldBeTooLargeOncePadded() {
    assertThatThrownBy(() -> read("A" + "#".repeat(20_000) + "/#".repeat(6_000), ""))
        .hasMessageContaining("at most 100,000,000 cells");
  }

  @Test
  void findsTheNearestOfManyGoals() {
    Random random = new Random(1);
    for (int goals = 1; goals < 60; goals += 3) {
      StringBuilder text = new StringBuilder((".".repeat(30) + "/").repeat(30));
      int nearest = Integer.MAX_VALUE;
      for (int goal = 0; goal < goals; goal++) {
        int row = random.nextInt(30);
        int column = 10 + random.nextInt(20);
        text.setCharAt(row * 31 + column, 'G');
        nearest = Math.min(nearest, Math.abs(row - 12) + column);
      }
      assertThat(answers(text.toString(), "from=0,12,count=moves")).isEqualTo("" + nearest);
    }
  }

  @TestFactory
  Stream<DynamicTest> severalStartsAndGoalsPassTheKit() {
    return PluginTests.of(PUZZLE)
        .options("start=S")
        .inputs(Input.of("many", "S..#..S\n.#...#.\n" + "G#G.G.G\n".repeat(5)))
        .within(Duration.ZERO)
        .tests();
  }
}
