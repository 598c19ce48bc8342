package dev.statespace.puzzles.maze;

import dev.statespace.puzzles.maze.example.Maze;
import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MazeKitTest {
  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new MazePuzzle())
        .inputs(Input.of("small", "S..#....\n.#.#.##.\n.#...#..\n.###.#.#\n.....#.G"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> passesTheKit() {
    return PluginTests.of(new MazePuzzle()).within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> thePlainFormPassesTheKit() {
    return PluginTests.of(new MazePuzzle()).options("form=plain").within(Duration.ZERO).tests();
  }

  @TestFactory
  Stream<DynamicTest> theExamplePassesTheKit() {
    return PluginTests.of(new Maze()).within(Duration.ZERO).tests();
  }
}
