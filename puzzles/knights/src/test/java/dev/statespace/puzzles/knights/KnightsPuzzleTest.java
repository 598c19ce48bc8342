package dev.statespace.puzzles.knights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Search;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnightsPuzzleTest {
  private static final String GOAL = "11111" + "01111" + "00*11" + "00001" + "00000";

  /** One board at each distance from 0 to 11, from a search over strings. */
  private static final List<String> BY_DISTANCE = boardsByDistance(11);

  private final Puzzle puzzle = Catalog.installed().puzzle("knights").value();

  private static List<String> boardsByDistance(int farthest) {
    List<String> boards = new ArrayList<>(List.of(GOAL));
    Set<String> seen = new HashSet<>(boards);
    List<String> layer = List.of(GOAL);
    while (boards.size() <= farthest) {
      layer =
          layer.stream().flatMap(board -> neighbours(board).stream()).filter(seen::add).toList();
      boards.add(layer.get(layer.size() / 3));
    }
    return boards;
  }

  private static List<String> neighbours(String board) {
    List<String> neighbours = new ArrayList<>();
    int empty = board.indexOf('*');
    for (int from = 0; from < 25; from++) {
      int down = from / 5 - empty / 5;
      int across = from % 5 - empty % 5;
      if (down * down + across * across == 5) {
        char[] next = board.toCharArray();
        next[empty] = next[from];
        next[from] = '*';
        neighbours.add(new String(next));
      }
    }
    return neighbours;
  }

  /** A slash stands for a line break. */
  private List<Instance> read(String text, String options) {
    return puzzle.read(Input.of("in", text.replace('/', '\n')), Options.parse(puzzle, options));
  }

  private String answer(int distance, String judge, String strategy, String heuristic) {
    Options options = Options.parse(puzzle, "judge=" + judge);
    String text = "1/" + BY_DISTANCE.get(distance).replaceAll("(.{5})", "$1/");
    return Search.of(read(text, "judge=" + judge).get(0).problem())
        .using(strategy)
        .guidedBy(Catalog.installed().heuristic(puzzle, heuristic))
        .run()
        .best()
        .map(solution -> puzzle.answer(solution, options))
        .orElse(puzzle.noSolution(options));
  }

  @ParameterizedTest
  @CsvSource({"bfs,none", "astar,jumps", "astar,misplaced", "idastar,jumps", "idastar,pdb"})
  void findsEachDistance(String strategy, String heuristic) {
    for (int distance = 0; distance < BY_DISTANCE.size(); distance++) {
      assertThat(answer(distance, "none", strategy, heuristic)).isEqualTo("" + distance);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void wordsTheAnswerAsEachJudgeDoes(String strategy) {
    assertThat(answer(0, "uva", strategy, "jumps")).isEqualTo("Solvable in 0 move(s).");
    assertThat(answer(10, "uva", strategy, "jumps")).isEqualTo("Solvable in 10 move(s).");
    assertThat(answer(11, "uva", strategy, "jumps"))
        .isEqualTo("Unsolvable in less than 11 move(s).");
    assertThat(answer(11, "scoi", strategy, "jumps")).isEqualTo("11");
  }

  @Test
  void stopsAtFifteenMovesForScoi() {
    // Swapping the colours puts all 24 knights out of place.
    var problem = read("1/00000/10000/11*00/11110/11111", "judge=scoi").get(0).problem();

    assertThat(problem.costBound()).isEqualTo(15);
    assertThat(Search.of(problem).using("astar").run().best()).isEmpty();
    assertThat(puzzle.noSolution(Options.parse(puzzle, "judge=scoi"))).isEqualTo("-1");
  }

  @Test
  void thePatternDatabaseFindsAFarBoardsDistanceWithFarLessWork() {
    var problem = read("1/10010/0*011/00010/01101/11110", "judge=none").get(0).problem();
    var search = Search.of(problem).using("astar");
    var withJumps = search.run();
    var withTable = search.guidedBy(Catalog.installed().heuristic(puzzle, "pdb")).run();

    assertThat(puzzle.preferredHeuristic(problem)).isEqualTo("pdb");
    assertThat(withTable.best().orElseThrow().cost())
        .isEqualTo(withJumps.best().orElseThrow().cost());
    assertThat(withTable.statistics().expanded()).isLessThan(withJumps.statistics().expanded() / 5);
  }

  @Test
  void namesAJumpAsInChess() {
    var problem = read("1/11111/01111/00011/00001/0*000", "").get(0).problem();

    assertThat(Search.of(problem).run().best().orElseThrow().actions()).containsExactly("c3-b1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1/11111/ 1111/00011/00001/00000        | 11111/*1111/00011/00001/00000
          1/11111/0111/00111/00001/00000         | 11111/0111*/00111/00001/00000
          UVa 10422//1 /11111 /0111 /00111/00001/00000/ | 11111/0111*/00111/00001/00000
          """)
  void findsTheEmptySquareAtEitherEndOfARow(String text, String board) {
    PackedKnights knights = (PackedKnights) read(text, "").get(0).problem();

    assertThat(knights.draw(knights.start())).isEqualTo(board.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1/11111/01111/00 11/00001/00010  | 6:4: expected 12 black knights ('1'), found a 13th
          1/11111/01111/00 11/00000/00000  | 6:5: expected 12 white knights ('0'), found a 13th
          1/11111/01111/00 11/0000/00000   | 5:5: expected a row of 5 squares, found a row of 4
          1/111111                         | 2:6: expected a row of 5 squares, found a row of 6
          1/11111/01111/00 11/00*01/00000  | 5:3: expected one empty square, found a second
          1/11111/01111/00011/00001/00000  | 2:1: expected an empty square in the board
          1/11111/01x11                    | 3:3: expected '0', '1', or a space or '*'
          2/11111/01111/00 11/00001/00000/ | 7:1: expected row 1 of board 2 of 2, found the end
          0/11111                          | 2:1: expected the end of the input
          """)
  void namesThePlaceAndCauseOfAFault(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("in:" + message);
  }

  @Test
  void generatesBoardsNoFartherThanTheirSize() {
    String text = puzzle.generator().orElseThrow().generate(6, 20, 1, Options.parse(puzzle, ""));

    assertThat(read(text, ""))
        .hasSize(20)
        .map(instance -> Search.of(instance.problem()).run().best().orElseThrow().cost())
        .allMatch(cost -> cost <= 6)
        .contains(6.0);
  }
}
