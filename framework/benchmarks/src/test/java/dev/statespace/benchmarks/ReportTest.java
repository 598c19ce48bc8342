package dev.statespace.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void comparesWithTheFastestPeerAndScalesGrowthToTenTimesTheStates() {
    List<Measurement> measurements =
        List.of(
            new Measurement(Case.MAZE_BFS, InstanceSize.SMALL, Contestant.PACKED, 20, 1000, 3000),
            new Measurement(
                Case.MAZE_BFS, InstanceSize.SMALL, Contestant.JGRAPHT, 900, 1000, 90_000),
            new Measurement(Case.MAZE_BFS, InstanceSize.SMALL, Contestant.AIMA, 500, 1000, 60_000),
            new Measurement(
                Case.MAZE_BFS, InstanceSize.STANDARD, Contestant.PACKED, 480, 20_000, 80_000));

    assertThat(
            new BenchmarkReport(measurements, InstanceSize.SMALL, InstanceSize.STANDARD).markdown())
        .contains("| maze-bfs | 20.0 | - | - | 900 | - | 500 | 25.0 | - | - |")
        .contains("| maze-bfs | 1,000 | 3.00 | - | 90.0 | - | 60.0 |")
        .contains("| maze-bfs | 20,000 | 12.0 | 4.00 | - | - |");
  }
}
