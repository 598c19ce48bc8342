package dev.statespace.puzzles.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.packed.DenseProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesProblemTest {
  @ParameterizedTest
  @CsvSource({
    "2,2,blank-last",
    "2,3,blank-first",
    "3,2,blank-first",
    "3,2,blank-last",
    "3,2,spiral",
    "2,3,5-2-1-4-0-3",
    "3,2,2-1-0-3-4-5"
  })
  void parityTellsExactlyWhichBoardsReachTheGoal(int rows, int columns, String goal) {
    Tray frame = Goal.parse(goal).on(rows, columns);
    for (List<Integer> reachable : TileSamples.distances(frame, 99).keySet()) {
      assertThat(TilesReader.problem(frame, TileSamples.array(reachable)).whyUnsolvable())
          .isEmpty();
      List<Integer> swapped = new ArrayList<>(reachable);
      Collections.swap(swapped, reachable.indexOf(1), reachable.indexOf(2));
      assertThat(TilesReader.problem(frame, TileSamples.array(swapped)).whyUnsolvable())
          .isPresent();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2,2,blank-first",
    "2,3,blank-last",
    "4,2,blank-first",
    "2,4,blank-last",
    "3,2,2-1-0-3-4-5"
  })
  void theIndexNumbersTheSolvableBoardsWithoutAGap(int rows, int columns, String goal) {
    Tray frame = Goal.parse(goal).on(rows, columns);
    DenseTiles problem = new DenseTiles(frame, frame.solved());
    Set<List<Integer>> boards = TileSamples.distances(frame, 99).keySet();
    assertThat(problem.indexSize()).isEqualTo(boards.size());
    for (List<Integer> board : boards) {
      long state = frame.pack(TileSamples.array(board))[0];
      assertThat(problem.index(state)).isBetween(0L, boards.size() - 1L);
      assertThat(problem.stateAt(problem.index(state))).isEqualTo(state);
    }
  }

  @Test
  void anUnsolvableBoardsIndexHasRoomForBothParities() {
    DenseTiles problem = (DenseTiles) TileSamples.problem("0 2 1 3 4 5", "columns=3");
    assertThat(problem.indexSize()).isEqualTo(720);
    for (long index = 0; index < 720; index++) {
      assertThat(problem.index(problem.stateAt(index))).isEqualTo(index);
    }
  }

  @Test
  void theLargestIndexedBoardKeepsItsFirstAndLastIndex() {
    DenseProblem problem =
        (DenseProblem)
            TileSamples.PUZZLE.solvedProblem(TileSamples.options("rows=3,columns=4")).orElseThrow();
    assertThat(problem.indexSize()).isEqualTo(239_500_800);
    assertThat(problem.stateAt(0)).isEqualTo(problem.packedStart());
    assertThat(problem.index(problem.stateAt(239_500_799))).isEqualTo(239_500_799);
  }

  @ParameterizedTest
  @CsvSource({"3,3", "4,4", "5,5", "2,9", "6,6", "2,32", "9,9"})
  void movesReachTheSameBoardsAsAPlainSearch(int rows, int columns) {
    Tray frame = Goal.BLANK_LAST.on(rows, columns);
    assertThat(within(8, TilesReader.problem(frame, frame.solved())))
        .isEqualTo(TileSamples.distances(frame, 8).keySet());
  }

  @Test
  void theBlankMovesUpLeftRightAndDownInThatOrder() {
    assertThat(actions(TileSamples.problem("1 2 3 4 0 5 6 7 8", "")))
        .containsExactly("2 down", "4 right", "5 left", "7 up");
  }

  @Test
  void drawsAlignedRowsThatCanBeReadBack() {
    String rows = " 1  _  2  3\n 4  5  6  7\n 8  9 10 11";
    assertThat(drawing(TileSamples.problem(rows, "columns=4"))).isEqualTo(rows);
  }

  @Test
  void solvesAHardestEightPuzzleInItsPublished31Moves() {
    Solution<?> solution =
        Search.of(TileSamples.problem("8 6 7 2 5 4 3 0 1", "goal=blank-last"))
            .run()
            .best()
            .orElseThrow();
    assertThat(TileSamples.PUZZLE.answer(solution, TileSamples.options(""))).isEqualTo("31");
  }

  @ParameterizedTest
  @CsvSource({
    "goal=BLANK-FIRST, 0 1 2 3 4 5 6 7 8",
    "goal=blank-last, 1 2 3 4 5 6 7 8 0",
    "goal=spiral, 1 2 3 8 0 4 7 6 5",
    "'goal=spiral,rows=4', 1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7",
    "'goal=spiral,rows=4,columns=2', 1 2 0 3 7 4 6 5",
    "'goal=spiral,rows=3,columns=4', 1 2 3 4 10 11 0 5 9 8 7 6",
    "goal=3-x-1-2, 3 0 1 2",
    "'goal=5,4,3,2,1,0,columns=2', 5 4 3 2 1 0",
    "goal=123804765, 1 2 3 8 0 4 7 6 5"
  })
  void theGoalIsTheOneThatWasNamed(String options, String tiles) {
    var solved =
        (TilesProblem<?>)
            TileSamples.PUZZLE.solvedProblem(TileSamples.options(options)).orElseThrow();
    assertThat(solved.startTiles)
        .isEqualTo(Arrays.stream(tiles.split(" ")).mapToInt(Integer::parseInt).toArray());
  }

  @ParameterizedTest
  @CsvSource({"snail", "1-2-3-4", "0-1-1-2", "0-1-2-3-4-5", "'0-1-2-3,rows=3'"})
  void refusesAGoalThatIsNoBoardOfThisShape(String goal) {
    assertThatThrownBy(() -> TileSamples.PUZZLE.solvedProblem(TileSamples.options("goal=" + goal)))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("goal");
  }

  @Test
  void writesASolutionAsTheTilesToSlide() {
    assertThat(notation(TileSamples.problem("1 4 2 3 0 5 6 7 8", ""))).isEqualTo("4 1");
  }

  @ParameterizedTest
  @CsvSource({"2,''", "5,goal=blank-last", "3,columns=4"})
  void generatesSolvableBoardsOfTheSizeAskedFor(int size, String options) {
    String text = new TilesGenerator().generate(size, 20, 1, TileSamples.options(options));
    assertThat(TileSamples.read(text, options))
        .hasSize(20)
        .map(instance -> (TilesProblem<?>) instance.problem())
        .allMatch(problem -> problem.frame.rows() == size && problem.whyUnsolvable().isEmpty());
  }

  private static <S extends State> Set<List<Integer>> within(int moves, TilesProblem<S> problem) {
    Set<S> reached = new HashSet<>(problem.starts());
    for (int move = 0; move < moves; move++) {
      for (S state : List.copyOf(reached)) {
        problem.successors(state).forEach(successor -> reached.add(successor.state()));
      }
    }
    return reached.stream()
        .map(state -> Arrays.stream(problem.tilesOf(state)).boxed().toList())
        .collect(Collectors.toSet());
  }

  private static <S extends State> List<String> actions(Problem<S> problem) {
    return problem.successors(problem.start()).stream().map(Successor::action).toList();
  }

  private static <S extends State> String drawing(Problem<S> problem) {
    return problem.draw(problem.start());
  }

  private static <S extends State> String notation(Problem<S> problem) {
    return problem.notation(Search.of(problem).run().best().orElseThrow()).orElseThrow();
  }
}
