package dev.statespace.puzzles.sokoban;

import dev.statespace.testkit.PluginTests;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SokobanKitTest {
  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new SokobanPuzzle()).within(Duration.ofSeconds(1)).tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKitWhenCountingMoves() {
    return PluginTests.of(new SokobanPuzzle())
        .options("minimize=moves")
        .within(Duration.ofSeconds(1))
        .tests();
  }
}
