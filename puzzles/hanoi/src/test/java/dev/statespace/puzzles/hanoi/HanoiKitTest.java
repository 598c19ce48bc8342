package dev.statespace.puzzles.hanoi;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class HanoiKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new HanoiPuzzle())
        .inputs(Input.of("small", "5 3\n5 4"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new HanoiPuzzle()).within(Duration.ZERO).tests();
  }
}
