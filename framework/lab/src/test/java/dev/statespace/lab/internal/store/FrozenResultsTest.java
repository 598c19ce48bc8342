package dev.statespace.lab.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Release 1.0.0 wrote the file, with a line for each outcome. Never redo it. */
class FrozenResultsTest {
  private static final Path FROZEN = Path.of("src/test/resources/version-1/results.jsonl");

  @Test
  void resultsOfVersionOneOpenWhole(@TempDir Path folder) throws IOException {
    Path copy = Files.copy(FROZEN, folder.resolve("results.jsonl"));
    List<String> lines = Files.readAllLines(FROZEN);
    List<String> notices = new ArrayList<>();
    List<CellRecord> results = new ArrayList<>();

    try (ResultLog log = ResultLog.open(folder, notices::add)) {
      for (String line : lines) {
        results.add(log.find(line.replaceAll(".*\"key\":\"(\\w+)\".*", "$1")).orElseThrow());
      }
    }

    assertThat(notices).isEmpty();
    assertThat(copy).hasSameBinaryContentAs(FROZEN);
    assertThat(results).map(CellRecord::json).isEqualTo(lines);
    assertThat(results)
        .map(result -> result.outcome().label())
        .containsExactly(
            "solved", "unsolvable", "error", "limit-reached", "none-within-bound", "skipped");
    CellRecord solved = results.get(0);
    assertThat(
            List.of(
                solved.puzzle(),
                solved.instance(),
                solved.text("strategy"),
                solved.text("heuristic")))
        .containsExactly("maze", "open", "astar", "manhattan");
    assertThat(solved.cost()).hasValue(4);
    assertThat(solved.steps()).isEqualTo(4);
    assertThat(solved.optimal()).isTrue();
    assertThat(solved.seconds()).isEqualTo(0.000651557);
  }
}
