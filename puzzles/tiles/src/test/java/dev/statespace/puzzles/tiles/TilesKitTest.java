package dev.statespace.puzzles.tiles;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class TilesKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new TilesPuzzle())
        .options("columns=3,goal=blank-last")
        .inputs(Input.of("small", "4 1 3\n2 0 5"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new TilesPuzzle()).within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> largeBoardsPassTheKit() {
    Input fifteen = Input.of("fifteen", "1 5 2 3 4 6 10 7 8 9 0 11 12 13 14 15");
    Input twentyFour =
        Input.of("twenty-four", "1 2 7 3 4 5 6 12 8 9 10 11 13 0 14 15 16 17 18 19 20 21 22 23 24");
    return PluginTests.of(new TilesPuzzle())
        .options("goal=blank-first")
        .inputs(fifteen, twentyFour)
        .heuristics("manhattan", "linear-conflict", "misplaced", "pdb:group=3")
        .within(Duration.ZERO)
        .tests();
  }
}
