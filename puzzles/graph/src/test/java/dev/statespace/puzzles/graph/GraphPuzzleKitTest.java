package dev.statespace.puzzles.graph;

import dev.statespace.testkit.PluginTests;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GraphPuzzleKitTest {
  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new GraphPuzzle()).within(Duration.ZERO).tests();
  }
}
