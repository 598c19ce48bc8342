package dev.statespace.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.benchmarks.Ratio.Side;
import org.junit.jupiter.api.Test;

class RatiosTest {
  @Test
  void theSidesOfEachRatioFindTheSameCost() {
    for (Ratio ratio : Ratios.all(InstanceSize.SMALL, "")) {
      assertThat(ratio.sides().stream().map(side -> side.setUp().get().solve().cost()).distinct())
          .as(ratio.name())
          .hasSize(1);
    }
  }

  @Test
  void theFirstSideIsComparedWithTheFastestOfTheRest() {
    Ratio ratio =
        new Ratio("r", 1.5, new Side("a", null), new Side("b", null), new Side("c", null));

    assertThat(ratio.row(new double[] {30, 40, 20}))
        .isEqualTo("| r | 30.00 | c | 20.00 | 1.50 | 1.5 |");
  }
}
