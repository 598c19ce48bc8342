package dev.statespace.puzzles.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Heuristic;
import dev.statespace.OnGrid;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.UsageException;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazePuzzleTest {
  private final Puzzle puzzle = Catalog.installed().puzzle("maze").value();
  private final Options defaults = Options.parse(puzzle, "");

  private PackedMaze maze(String text) {
    return (PackedMaze) puzzle.read(Input.of("in", text), defaults).get(0).problem();
  }

  private String answer(String text, String strategy) {
    return Search.of(maze(text))
        .using(strategy)
        .run()
        .best()
        .map(solution -> puzzle.answer(solution, defaults))
        .orElse(puzzle.noSolution(defaults));
  }

  private String generated(String layout, int size, int count, long seed) {
    Options options = Options.parse(puzzle, "layout=" + layout);
    return puzzle.generator().orElseThrow().generate(size, count, seed, options);
  }

  /** Floods the text itself from S, a ring of cells at a time. */
  private static int cellsByFlooding(String text) {
    String rows = text.substring(text.indexOf('\n') + 1);
    int width = rows.indexOf('\n') + 1;
    int[] cells = new int[rows.length()];
    cells[rows.indexOf('S')] = 1;
    for (int ring = 1; ring < cells.length; ring++) {
      for (int at = 0; at < cells.length; at++) {
        for (int to : new int[] {at - 1, at + 1, at - width, at + width}) {
          boolean open = to >= 0 && to < cells.length && ".G".indexOf(rows.charAt(to)) >= 0;
          if (cells[at] == ring && open && cells[to] == 0) {
            cells[to] = ring + 1;
          }
        }
      }
    }
    return cells[rows.indexOf('G')] == 0 ? -1 : cells[rows.indexOf('G')];
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void countsTheCellsOnTheShortestPath(String strategy) {
    assertThat(answer("1 2\nSG", strategy)).isEqualTo("2");
    assertThat(answer("s#g\n.#.\n...", strategy)).isEqualTo("7");
    assertThat(answer("2\nS#\n#G", strategy)).isEqualTo("-1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void agreesWithFloodingOnGeneratedMazes(String strategy) {
    for (String layout : List.of("corridors", "scatter", "serpentine")) {
      for (int size = 3; size <= 16; size++) {
        String text = generated(layout, size, 1, size);

        assertThat(answer(text, strategy)).as(text).isEqualTo("" + cellsByFlooding(text));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar", "idastar"})
  void followsASerpentineAndRefutesAWalledInGoalWithNoHeuristic(String strategy) {
    String open = ".".repeat(100) + "\n";
    String walledIn =
        "S"
            + open.repeat(98).substring(1)
            + open.substring(2).replace("\n", "##\n")
            + open.substring(2).replace("\n", "#G\n");
    PackedMaze serpentine = maze(generated("serpentine", 101, 1, 1));

    assertThat(Search.of(maze(walledIn)).using(strategy).guidedBy(Heuristic.none()).run())
        .isInstanceOf(SearchResult.Unsolvable.class);
    // 51 full rows, and one cell in each of the 50 rows between them.
    assertThat(Search.of(serpentine).using(strategy).run().best().orElseThrow().states())
        .hasSize(51 * 101 + 50);
  }

  @Test
  void namesItsMovesAndPlacesItsStates() {
    PackedMaze maze = maze("S#G\n...");
    var solution = Search.of(maze).run().best().orElseThrow();

    assertThat(solution.actions()).containsExactly("down", "right", "right", "up");
    assertThat(maze.cellOf(solution.states().get(2))).isEqualTo(new OnGrid.Cell(1, 1, 0));
    assertThat(maze.isBlocked(0, 1)).isTrue();
  }

  @Test
  void writesAStateAsAnInputThatStartsThere() {
    PackedMaze maze = maze("S#G\n...");

    assertThat(maze.asInput(Search.of(maze).run().best().orElseThrow().states().get(3)))
        .contains("2 3\n.#G\n..S\n");
    assertThat(maze.asInput(maze.goals().get(0))).isEmpty();
  }

  @Test
  void generatesTheSameMazesFromTheSameSeedAndReadsThemAll() {
    String text = generated("corridors", 15, 3, 7);

    assertThat(text).isEqualTo(generated("corridors", 15, 3, 7));
    assertThat(text).isNotEqualTo(generated("corridors", 15, 3, 8));
    assertThat(puzzle.read(Input.of("in", text), defaults)).hasSize(3);
  }

  @Test
  void refusesToGenerateAMazeWithNoRoom() {
    assertThatThrownBy(() -> generated("scatter", 2, 1, 1)).isInstanceOf(UsageException.class);
  }
}
