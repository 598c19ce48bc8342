package dev.statespace.puzzles.pancakes;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PancakesKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new PancakesPuzzle())
        .inputs(Input.of("small", "5 2 4 1 6 3"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new PancakesPuzzle()).within(Duration.ZERO).tests();
  }
}
