package dev.statespace.puzzles.rushhour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.packed.Packed;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RushHourPuzzleTest {
  private static final String BOARD = "ooooooooooOoAAooOoooooooxooooooooooo";
  private static final RushHourPuzzle PUZZLE = new RushHourPuzzle();
  private static final Options NONE = Options.parse(PUZZLE, "");

  @Test
  void movesAndReachableBoardsMatchASearchOverPlainStrings() {
    String boards = new RushHourGenerator().generate(13, 6, 1, NONE) + BOARD;
    for (String board : boards.lines().toList()) {
      Map<String, Integer> expected = movesToEachBoard(board);
      int fewest =
          expected.entrySet().stream()
              .filter(entry -> entry.getKey().charAt(17) == 'A')
              .findFirst()
              .orElseThrow()
              .getValue();

      assertThat(solve(jam(board)).cost()).isEqualTo(fewest);
      assertThat(reachable(jam(board))).isEqualTo(expected.keySet());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        BOARD,
        "02 " + BOARD + " 25",
        "My boards\r\n\r\n  2\t" + BOARD + " \r\n",
        "......\n....O.\nAA..O.\n......\nx.....\n......\n",
        "EXPERT\noooooo\nooooOo\nAAooOo\noooooo\nxooooo\noooooo\n# the end",
        "Book 1\n. . . . . .\n. . . . O .\nA A . . O .\n. . . . . .\nx . . . . .\n. . . . . ."
      })
  void everyFormGivesTheSameBoard(String text) {
    assertThat(read(text)).hasSize(1);
    assertThat(jam(text).asInput(jam(text).start())).contains(BOARD + "\n");
  }

  @Test
  void theFirstFieldIsAStatedAnswerInDecimal() {
    List<Instance> instances = read("08 " + BOARD + " 25\nCard 7\n" + BOARD);

    assertThat(instances.get(0).statedCost()).hasValue(8);
    assertThat(instances.get(1).statedCost()).isEmpty();
    assertThat(instances.get(1).title()).isEqualTo("Card 7");
  }

  @Test
  void movesAreNamedByCarDirectionAndDistance() {
    Jam jam = jam("ooooooooooBoAAooBoooooxooooooooooooo");

    assertThat(solve(jam).actions()).containsExactly("B up 1", "A right 4");
    assertThat(jam.notation(solve(jam))).contains("B-1 A+4");
  }

  @Test
  void aBoardFullOfCarsFitsAState() {
    String full = "BBCCDDEEFFGGHHIIAAJJKKLLMMNNOOPPQQRR";

    assertThat(reachable(jam(full))).containsExactly(full);
    assertThat(solve(jam(full)).cost()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ooooooooooooAAooxooooooooooooooooooo",
        "ooooooooooooAAoBBooooooooooooooooooo",
        "ooooBoooooBoAAooBoooooCoooooCoooooCo"
      })
  void aRedCarThatCannotGetOutIsUnsolvable(String board) {
    assertThat(Search.of(jam(board)).run()).isInstanceOf(SearchResult.Unsolvable.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ooooooooooooAAooooooooooooooooooooo|1:1: expected a board of 36 cells, or rows=N, found 35",
        "01 ooooooooooooAAoo?ooooooooooooooooooo|1:20: expected a car (A to Z)",
        "ooooooooooooaaoooooooooooooooooooooo|found none called A or X; add red=a",
        "ooooooooooooBBoooooooooooooooooooooo|1:13: expected one car that could be the red one",
        "ooooooAoooooAooooooooooooooooooooooo|1:1: expected the red car to lie along a row",
        "oooooBBoooooAAoooooooooooooooooooooo|1:6: expected car B to be one straight run",
        "XoooooooooooAAoooooooooooooooooooooo|a wall x, in lower case",
        "ooooooooooooAAoooooooooooooooooooooo 5 5|1:40: expected the end of the line",
        "oooooo/oooooo/AAooo/oooooo|3:1: expected row 3 of 6, of 6 cells",
        "oooooo/oooooo/AAoooo|found 3 rows of 6; add rows=3",
        "nothing here|1:1: expected a board"
      })
  void aBrokenBoardIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static List<Instance> read(String text) {
    return PUZZLE.read(Input.of("boards", text), NONE);
  }

  private static Jam jam(String text) {
    return (Jam) read(text).get(0).problem();
  }

  private static Solution<Packed> solve(Jam jam) {
    return Search.of(jam).run().best().orElseThrow();
  }

  private static Set<String> reachable(Jam jam) {
    Set<String> seen = new HashSet<>();
    Queue<Packed> waiting = new ArrayDeque<>(List.of(jam.start()));
    while (!waiting.isEmpty()) {
      Packed state = waiting.remove();
      if (seen.add(jam.asInput(state).orElseThrow().strip())) {
        jam.successors(state).forEach(move -> waiting.add(move.state()));
      }
    }
    return seen;
  }

  private static Map<String, Integer> movesToEachBoard(String start) {
    Map<String, Integer> moves = new LinkedHashMap<>(Map.of(start, 0));
    Queue<String> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      String board = waiting.remove();
      for (String next : slides(board)) {
        if (moves.putIfAbsent(next, moves.get(board) + 1) == null) {
          waiting.add(next);
        }
      }
    }
    return moves;
  }

  private static List<String> slides(String board) {
    List<String> slides = new ArrayList<>();
    for (char car = 'A'; car <= 'Z'; car++) {
      int first = board.indexOf(car);
      if (first >= 0) {
        int step = board.charAt(first + 1) == car ? 1 : 6;
        slide(board, board.lastIndexOf(car), first, step, slides);
        slide(board, first, board.lastIndexOf(car), -step, slides);
      }
    }
    return slides;
  }

  private static void slide(String board, int nose, int tail, int step, List<String> slides) {
    int ahead = nose + step;
    boolean inLane = Math.abs(step) == 6 || ahead / 6 == nose / 6;
    if (ahead >= 0 && ahead < 36 && inLane && board.charAt(ahead) == 'o') {
      char[] cells = board.toCharArray();
      cells[ahead] = cells[tail];
      cells[tail] = 'o';
      slides.add(new String(cells));
      slide(new String(cells), ahead, tail + step, step, slides);
    }
  }
}
