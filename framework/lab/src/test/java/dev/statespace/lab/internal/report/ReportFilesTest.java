package dev.statespace.lab.internal.report;

import static dev.statespace.Promise.OPTIMAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.lab.internal.analysis.MadeUp;
import dev.statespace.lab.internal.analysis.Summary;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class ReportFilesTest {
  @Test
  void noNameBecomesAFormulaInTheCsv() throws IOException {
    String[] names = {"=1+1", "@x", " -2", "+3", "a;=b", "say \"hi\", twice\nmore", "plain-name"};
    String[] cells =
        Collections.nCopies(names.length, "solved cost=4 seconds=0.0000001").toArray(String[]::new);
    String csv = CsvReport.of(MadeUp.summary(new MadeUp("p", names).row("s", OPTIMAL, cells)));

    List<CSVRecord> records =
        CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(csv)).getRecords();

    assertThat(records)
        .extracting(record -> record.get("instance"))
        .containsExactly("'=1+1", "'@x", "' -2", "'+3", "a;'=b", names[5], "plain-name");
    assertThat(records.get(0).toMap())
        .containsEntry("cost", "4")
        .containsEntry("seconds", "0.0000001");
  }

  @Test
  void noNameBecomesMarkupInMarkdownOrACommandToATerminal() {
    Summary summary =
        MadeUp.summary(
            new MadeUp("p", "<b>[x](y)\n\u001b[2J").row("a|b", OPTIMAL, "error reason=*boom*"));

    assertThat(MarkdownReport.of(summary))
        .contains("| a\\|b | guess | 0/1 |", "&lt;b>\\[x\\](y)  \\[2J: \\*boom\\*");
    assertThat(TextReport.of(summary)).contains("<b>[x](y)  [2J: *boom*");
  }

  @Test
  void theTerminalsTableLinesUpItsFigures() {
    MadeUp results =
        new MadeUp("p", "i")
            .row(
                "slow",
                OPTIMAL,
                "solved cost=4 optimal expanded=12345 peakBytes=2048 seconds=1.2345 spread=0.1")
            .row(
                "quick",
                OPTIMAL,
                "solved cost=4 optimal stored=7 seconds=0.00025 setupSeconds=0.5");

    assertThat(TextReport.of(MadeUp.summary(results)))
        .contains(
            """
            p: 1 instance; geometric means over the 1 that all solved
              strategy  heuristic  solved  cost/best  expanded  stored  peak memory     time  spread   setup  note
              slow      guess         1/1      1.000    12,345       1        2 KiB   1.23 s     10%       -
              quick     guess         1/1      1.000         1       7          1 B  0.25 ms       -  500 ms  best
            """);
  }
}
