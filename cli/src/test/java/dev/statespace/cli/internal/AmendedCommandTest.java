package dev.statespace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.plugin.Named;
import dev.statespace.puzzles.maze.MazePuzzle;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AmendedCommandTest {
  private static final List<Named> IN_USE = List.of(new MazePuzzle());

  @Test
  void namesEveryMissingOptionInOneCommand() {
    var wall = new InputException("a", 1, 2, "no legend").needing("wall", "#", "1");
    var goal = new InputException("a", 3, 1, "no goal").needing("to", "0,2");
    var all =
        catchThrowableOfType(
            InputException.class, () -> InputException.throwAll(List.of(wall, goal)));

    assertThat(all)
        .hasMessage("a:1:2: no legend; add wall=# or wall=1\na:3:1: no goal; add to=0,2");
    List<String> words = List.of("solve", "maze:to=9,9,from=1,1", "Bob's maze", "--json");
    assertThat(AmendedCommand.of(words, IN_USE, all.missingOptions()))
        .contains("statespace solve 'maze:from=1,1,wall=#,to=0,2' 'Bob'\\''s maze' --json");
  }

  @Test
  void amendsAComparisonOnlyIfItHasOnePuzzle() {
    Map<String, String> missing = Map.of("wall", "1");
    assertThat(AmendedCommand.of(List.of("compare", "--puzzle", "maze"), List.of(), missing))
        .contains("statespace compare --puzzle maze:wall=1");
    List<String> two = List.of("compare", "--puzzle", "maze", "--puzzle=tiles");
    assertThat(AmendedCommand.of(two, IN_USE, missing)).isEmpty();
  }
}
