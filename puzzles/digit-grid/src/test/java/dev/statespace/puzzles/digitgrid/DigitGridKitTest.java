package dev.statespace.puzzles.digitgrid;

import dev.statespace.puzzles.digitgrid.example.DigitGrid;
import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DigitGridKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new DigitGridPuzzle())
        .inputs(Input.of("small", "4 9 199S99912 999999943 999999956 G99999987"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new DigitGridPuzzle()).within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> thePlainFormPassesTheKit() {
    return PluginTests.of(new DigitGridPuzzle())
        .options("form=plain")
        .within(Duration.ZERO)
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> theExamplePassesTheKit() {
    return PluginTests.of(new DigitGrid()).within(Duration.ZERO).tests();
  }
}
