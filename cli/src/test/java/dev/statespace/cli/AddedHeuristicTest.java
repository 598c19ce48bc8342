package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is said of a plugin's heuristic that names the wrong puzzle, or says too much. */
@Timeout(120)
class AddedHeuristicTest {
  private static final String BRIEFLY = " --strategy bfs --warmup 0 --repeats 1";

  @TempDir Path folder;

  private Shell withHeuristicFor(String puzzle) throws IOException {
    String source =
        """
        import dev.statespace.*;
        import dev.statespace.plugin.*;
        public class H implements HeuristicFactory {
          public String name() { return "wild"; }
          public String puzzle() { return "%s"; }
          public Heuristic<?> create(Problem<?> problem, Options options, Batch batch) {
            return state -> state.equals(problem.start()) ? 100 : 0;
          }
        }
        """;
    return Shell.in(folder)
        .file("H.java", source.formatted(puzzle))
        .file("C.java", Files.readString(Fixtures.COUNTING))
        .file("maze.txt", Fixtures.MAZE)
        .file("three", "3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"solve maze maze.txt", "list", "compare --puzzle maze --input maze.txt" + BRIEFLY})
  void oneForAnUnknownPuzzleIsNamedWithTheNearestPuzzle(String command) throws IOException {
    Outcome outcome = withHeuristicFor("mase").line(command + " --plugin H.java");

    assertThat(outcome.code()).isZero();
    assertThat(outcome.err())
        .containsOnlyOnce("the heuristic 'wild' is unused")
        .contains("unknown puzzle 'mase'; did you mean 'maze'?");
  }

  @Test
  void itsPuzzleMayComeFromTheExperimentFile() throws IOException {
    String experiment = "plugin = 'C.java'\n[[puzzle]]\nname = 'counting'\ninput = 'three'\n";

    Outcome outcome =
        withHeuristicFor("counting")
            .file("e.toml", experiment)
            .line("compare e.toml --plugin H.java" + BRIEFLY);

    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.out()).contains("not proven optimal");
  }

  @Test
  void anOverestimateIsBlamedOnceAndOnlyWhereItCostAProof() throws IOException {
    Shell shell = withHeuristicFor("counting");
    String solve = "solve counting three three --plugin . --heuristic wild";

    for (String exact : List.of("", " --count")) {
      Outcome refused = shell.line(solve + exact);
      assertThat(refused.out()).isEmpty();
      assertThat(refused.err()).contains("the heuristic 'wild' says more");
    }
    assertThat(shell.line(solve + " --strategy astar").err())
        .containsOnlyOnce("'wild' seems to overestimate");
    assertThat(shell.line(solve + " --strategy wastar").err())
        .contains("not proven optimal")
        .doesNotContain("overestimate");
  }
}
