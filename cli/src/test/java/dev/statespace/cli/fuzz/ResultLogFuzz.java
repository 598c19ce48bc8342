package dev.statespace.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.statespace.lab.Choices;
import dev.statespace.lab.Comparison;
import dev.statespace.lab.Experiment;
import dev.statespace.lab.Plans;
import dev.statespace.lab.Subject;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Machine;
import dev.statespace.lab.internal.report.ReportFiles;
import dev.statespace.lab.internal.report.TerminalReport;
import dev.statespace.lab.internal.store.CellRecord;
import dev.statespace.lab.internal.store.ResultLog;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever {@code compare} resumes from a damaged results.jsonl, it can print and report. */
@Timeout(Trial.SECONDS)
class ResultLogFuzz {
  private static final Experiment EXPERIMENT =
      Experiment.of(
          Choices.of("bfs", "wastar").with("warmup", "0s"),
          Subject.of("maze", Input.of("maze.txt", "S.\n#G\n")));
  private static final Machine MACHINE = Machine.describe(List.of());

  @TempDir static Path scratch;

  private static Group group;
  private static List<CellRecord> measured;

  static Stream<byte[]> results() throws IOException, InterruptedException {
    group = Plans.of(EXPERIMENT).get(0);
    measured =
        Comparison.of(EXPERIMENT).keptIn(scratch).run().results().stream()
            .map(each -> new CellRecord(each.fields()))
            .toList();
    return Stream.of(Files.readAllBytes(scratch.resolve("results.jsonl")));
  }

  /** It stands in for a second comparison, which would start a JVM for each damaged line. */
  @MethodSource
  @FuzzTest
  void results(byte[] input) throws IOException {
    Files.write(scratch.resolve("results.jsonl"), input);
    List<CellRecord> results = new ArrayList<>();
    try (ResultLog log = ResultLog.open(scratch, notice -> {})) {
      measured.forEach(result -> results.add(log.find(result.text("key")).orElse(result)));
    }
    if (!results.equals(measured)) {
      report(results);
    }
  }

  private static void report(List<CellRecord> results) throws IOException {
    List<Series> rows = new ArrayList<>();
    for (CellRecord result : results) {
      assertThat(result.json()).hasLineCount(1);
      rows.add(new Series(group.pairings().get(rows.size()), List.of(result)));
    }
    Conclusions summary = Conclusions.of(List.of(new Table(group, rows)), MACHINE);
    ReportFiles.write(summary, scratch);
    assertThat(TerminalReport.of(summary)).contains("bfs", "wastar");
  }
}
