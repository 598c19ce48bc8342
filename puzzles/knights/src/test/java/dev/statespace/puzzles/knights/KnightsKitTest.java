package dev.statespace.puzzles.knights;

import dev.statespace.puzzles.knights.example.Knights;
import dev.statespace.testkit.PluginTests;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class KnightsKitTest {
  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new KnightsPuzzle()).within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> thePlainFormPassesTheKit() {
    return PluginTests.of(new KnightsPuzzle()).options("form=plain").within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> theExamplePassesTheKit() {
    return PluginTests.of(new Knights()).within(Duration.ZERO).tests();
  }
}
