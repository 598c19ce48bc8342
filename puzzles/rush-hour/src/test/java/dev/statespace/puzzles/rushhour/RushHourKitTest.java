package dev.statespace.puzzles.rushhour;

import dev.statespace.testkit.PluginTests;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RushHourKitTest {
  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new RushHourPuzzle()).within(Duration.ofSeconds(1)).tests();
  }
}
