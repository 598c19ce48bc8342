package dev.statespace.puzzles.rushhour;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RushHourKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new RushHourPuzzle())
        .inputs(Input.of("small", "ooooooKooGIIKAAGBFDJEEBFDJHHLLoJCCCo"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new RushHourPuzzle()).within(Duration.ZERO).tests();
  }
}
