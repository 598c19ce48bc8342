package dev.statespace.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaseTest {
  @ParameterizedTest
  @EnumSource
  void everyContestantFindsTheSameCost(Case which) {
    Workload workload = which.workload(InstanceSize.SMALL, "");
    double byHand = workload.solver(Contestant.HAND_WRITTEN, null).solve().cost();

    assertThat(byHand).isPositive();
    for (Contestant contestant : which.contestants()) {
      assertThat(workload.solver(contestant, null).solve().cost())
          .as(contestant.title())
          .isCloseTo(byHand, withinPercentage(1e-4));
    }
  }

  @Test
  void aWrongAnswerStopsTheRun() {
    assertThatThrownBy(() -> SearchBenchmark.checked(14, 15, Case.KNIGHTS_BFS, Contestant.AIMA))
        .hasMessage("knights-bfs: aima-core found 14.0, not 15.0");
  }
}
