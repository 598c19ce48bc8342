package dev.statespace.puzzles.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.Successor;
import dev.statespace.packed.Wide;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarehouseTest {
  private static final SokobanPuzzle PUZZLE = new SokobanPuzzle();

  @ParameterizedTest
  @CsvSource({"PUSHES,astar", "MOVES,astar", "PUSHES,idastar"})
  void pruningNeverChangesTheAnswerOfARandomRoom(Counted measure, String strategy) {
    int solvable = 0;
    for (int seed = 0; seed < 250; seed++) {
      String level = randomRoom(new Random(seed));
      Warehouse warehouse = warehouse(level, measure);

      Optional<Solution<Wide>> best = Search.of(warehouse).using(strategy).run().best();

      assertThat(best.map(Solution::cost)).as(level).isEqualTo(PlainSokoban.fewest(level, measure));
      if (best.isPresent()) {
        solvable++;
        String lurd = warehouse.notation(best.get()).orElseThrow();
        assertThat(PlainSokoban.isSolvedBy(level, lurd)).as(level + lurd).isTrue();
        assertThat(measure == Counted.MOVES ? lurd : lurd.replaceAll("[lurd]", ""))
            .hasSize((int) best.get().cost());
      }
    }
    assertThat(solvable).isBetween(25, 225);
  }

  @Test
  void thePictureAfterAPushHasThePlayerWhereTheBoxStood() {
    Warehouse corridor = warehouse("8#|#-@-$-.#|8#", Counted.PUSHES);
    List<Wide> states = Search.of(corridor).run().best().orElseThrow().states();

    assertThat(corridor.picture(null, states.get(0))).contains("# @ $ .#");
    assertThat(corridor.picture(states.get(0), states.get(1))).contains("#   @$.#");
    assertThat(corridor.picture(states.get(1), states.get(2))).contains("#    @*#");
  }

  @Test
  void generatedLevelsNeedAtLeastOnePushAndCanBeSolved() {
    String levels = new SokobanGenerator().generate(2, 8, 1, Options.parse(PUZZLE, ""));

    assertThat(levels.split("\n\n"))
        .hasSize(8)
        .allMatch(level -> PlainSokoban.fewest(level, Counted.PUSHES).orElse(0.0) > 0);
  }

  @Test
  void aLevelWiderThanOneWordIsSolved() {
    String open = "#18-#|";
    Warehouse hall =
        warehouse("20#|#@17-#|#-$16-#|" + open.repeat(6) + "#17-.#|20#", Counted.PUSHES);

    assertThat(hall.packedStart()).hasSizeGreaterThan(1);
    assertThat(Search.of(hall).run().best().orElseThrow().cost()).isEqualTo(16 + 7);
  }

  @Test
  void aPushOntoADeadSquareIsNoMove() {
    Warehouse room = warehouse("######|#----#|#-$@-#|#--.-#|######", Counted.PUSHES);

    assertThat(room.successors(room.start()))
        .extracting(Successor::action)
        .containsExactly("push 3,3 right", "push 3,3 down");
  }

  @Test
  void aPushThatFreezesBoxesIsAMoveOnlyIfTheyAreOnGoals() {
    Warehouse offGoals = warehouse("#######|#.-$-.#|#-$---#|#-@---#|#######", Counted.PUSHES);
    Warehouse onGoals = warehouse("#######|#-.*--#|#-$---#|#-@---#|#######", Counted.PUSHES);

    assertThat(offGoals.successors(offGoals.start()))
        .extracting(Successor::action)
        .isNotEmpty()
        .doesNotContain("push 3,3 up");
    assertThat(onGoals.successors(onGoals.start()))
        .extracting(Successor::action)
        .contains("push 3,3 up");
  }

  @Test
  void theEstimateGivesEachBoxAGoalOfItsOwn() {
    Warehouse room =
        warehouse("##########|#@-------#|#-$.$---.#|#--------#|##########", Counted.PUSHES);

    assertThat(room.heuristic().estimate(room.start())).isEqualTo(1 + 4);
  }

  @Test
  void theEstimateKnowsWhichSideOfABoxThePlayerIsOn() {
    Warehouse behind = warehouse("#######|#-@$-.#|#######", Counted.PUSHES);
    Warehouse inFront = warehouse("#######|#--$@.#|#######", Counted.PUSHES);

    assertThat(behind.heuristic().estimate(behind.start())).isEqualTo(2);
    assertThat(inFront.heuristic().estimate(inFront.start())).isInfinite();
  }

  @Test
  void aWalledOffBoxIsSceneryOnlyOnAGoal() {
    assertThat(Search.of(warehouse("#######|#@$.#*#|#######", Counted.PUSHES)).run().best())
        .isPresent();
    assertThat(Search.of(warehouse("########|#@$.#$.#|########", Counted.PUSHES)).run())
        .isInstanceOf(SearchResult.Unsolvable.class);
  }

  @Test
  void aStateWrittenAsInputStartsThere() {
    Warehouse room = warehouse(PUZZLE.examples().get(1).text(), Counted.MOVES);
    Solution<Wide> solution = Search.of(room).run().best().orElseThrow();
    Wide halfway = solution.states().get(2);

    Warehouse rest = warehouse(room.asInput(halfway).orElseThrow(), Counted.MOVES);

    assertThat(rest.start()).isEqualTo(halfway);
  }

  private static Warehouse warehouse(String text, Counted measure) {
    Options options = Options.parse(PUZZLE, "minimize=" + measure);
    return (Warehouse) PUZZLE.read(Input.of("level", text), options).get(0).problem();
  }

  /** Boxes start away from the outer wall, or nearly every room would be lost from the start. */
  private static String randomRoom(Random random) {
    char[] cells = ("#######\n" + "#     #\n".repeat(4) + "#######\n").toCharArray();
    List<Integer> middle = new ArrayList<>(List.of(18, 19, 20, 26, 27, 28));
    Collections.shuffle(middle, random);
    int boxes = 1 + random.nextInt(3);
    middle.subList(0, boxes).forEach(cell -> cells[cell] = '$');
    for (char piece : (".".repeat(boxes) + "@" + "#".repeat(random.nextInt(4))).toCharArray()) {
      int cell = random.nextInt(cells.length);
      while (cells[cell] != ' ' && (piece != '.' || cells[cell] != '$')) {
        cell = random.nextInt(cells.length);
      }
      cells[cell] = cells[cell] == '$' ? '*' : piece;
    }
    return new String(cells);
  }
}
