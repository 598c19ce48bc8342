package dev.statespace.puzzles.gridmap;

import dev.statespace.testkit.PluginTests;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GridMapKitTest {
  private final PluginTests kit =
      PluginTests.of(new GridMapPuzzle()).within(Duration.ofMillis(700));

  @TestFactory
  Stream<DynamicTest> stepsPassTheKit() {
    return kit.tests();
  }

  @TestFactory
  Stream<DynamicTest> jumpsPassTheKit() {
    return kit.options("moves=jump").tests();
  }
}
