package dev.statespace.puzzles.sokoban;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SokobanKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new SokobanPuzzle())
        .inputs(Input.of("small", "8#|#6-#|#-$--$-#|#--2#-2#|#-.*.--#|#3-@--#|8#"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new SokobanPuzzle()).within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKitWhenCountingMoves() {
    return PluginTests.of(new SokobanPuzzle())
        .options("minimize=moves")
        .within(Duration.ZERO)
        .tests();
  }
}
