package dev.statespace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Problem;
import dev.statespace.Trait;
import dev.statespace.check.Checker;
import dev.statespace.testkit.TestGraph.Arc;
import dev.statespace.testkit.TestGraph.Costs;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PluginTestsTest {
  @TestFactory
  Stream<DynamicTest> aSoundProblemPasses() {
    return PluginTests.of(new Corridor(20)).tests();
  }

  @Test
  void aFaultFailsItsOwnTestWithTheCounterexample() {
    TestGraph graph = new TestGraph(2, List.of(new Arc(0, 1, 2)), List.of(0), List.of(1));
    Problem<?> lying =
        new TestProblem.ObjectForm(graph, EstimateKind.NONE) {
          @Override
          public Set<Trait> traits() {
            return Set.of(Trait.UNIT_COSTS);
          }
        };
    assertThat(FailedTests.of(PluginTests.of(lying).tests()))
        .singleElement()
        .asString()
        .startsWith("the declared traits hold (1 of 1 exhaustive)")
        .contains("declares UNIT_COSTS", "Vertex[number=0]", "remedy");
  }

  @Test
  void theProblemsOfTheStrategySuiteAreThemselvesSound() {
    Random random = new Random(1);
    for (EstimateKind guidance : EstimateKind.values()) {
      for (Problem<?> problem :
          TestProblem.inEveryForm(TestGraph.random(random, Costs.FRACTIONAL), guidance)) {
        assertThat(Checker.of(problem).run().findings()).isEmpty();
      }
    }
  }
}
