package dev.statespace.puzzles.gridmap;

import dev.statespace.testkit.PluginTests;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class GridMapKitTest {
  private final PluginTests kit = PluginTests.of(new GridMapPuzzle()).within(Duration.ZERO);

  /** With no time, the kit checks a fixed number of states; with plenty, all of a small space. */
  @TestFactory
  Stream<DynamicTest> aWholeSpacePassesTheKit() {
    return PluginTests.of(new GridMapPuzzle())
        .inputs(Input.of("small", "type octile height 3 width 6 map .SW.@. WW..T. WS.S..\n0 1 5 0"))
        .within(Duration.ofMinutes(5))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> stepsPassTheKit() {
    return kit.tests();
  }

  @TestFactory
  Stream<DynamicTest> jumpsPassTheKit() {
    return kit.options("moves=jump").tests();
  }

  @TestFactory
  Stream<DynamicTest> fourMovesAndCostsPassTheKit() {
    Input map = Input.of("map", Maps.text(".SW.@.", "WW..T.", "WS.S..") + "0 1 5 0");
    return Stream.of("moves=four", "moves=four,costs=S:3,T:0", "costs=S:0.3,W:2.1")
        .flatMap(options -> kit.options(options).inputs(map).tests());
  }
}
