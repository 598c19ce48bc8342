package dev.statespace.lab.internal.report;

import static dev.statespace.Promise.ANY_PATH;
import static dev.statespace.Promise.OPTIMAL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.MadeUp;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    Conclusions summary =
        MadeUp.summary(
            new MadeUp("p", "<b>[x](y)\n\u001b[2J").row("a|b", OPTIMAL, "error reason=*boom*"));

    assertThat(MarkdownReport.of(summary))
        .contains(
            "| a\\|b | guess | 0/1 |", "&lt;b>\\[x\\](y)&lt;U+000A>&lt;U+001B>\\[2J: \\*boom\\*");
    assertThat(TerminalReport.of(summary)).contains("<b>[x](y)<U+000A><U+001B>[2J: *boom*");
  }

  @Test
  void noNameBecomesACommandToLatex() {
    Conclusions summary =
        MadeUp.summary(new MadeUp("p", "i").row("[\\input{x}&50%_--中", OPTIMAL, "unsolvable"));

    assertThat(LatexReport.of(summary))
        .contains(
            "\\midrule\n"
                + "{[}\\textbackslash{}input\\{x\\}\\&50\\%\\_-{}-中 & 1/1 & 1 \\\\\n"
                + "\\bottomrule")
        .contains("\\DeclareUnicodeCharacter{4E2D}{<U+4E2D>}");
  }

  @Test
  void aRowSaysWhatRanBackwardWhatItHoldsAndWhatIsAGuess() throws IOException {
    MadeUp results =
        new MadeUp("p", "a", "b")
            .row(
                "both",
                OPTIMAL,
                "solved cost=4 optimal backwardHeuristic=other bytesEstimated counter=turns:6",
                "solved cost=10 optimal")
            .row("anytime", OPTIMAL, "limit-reached cost=9", "limit-reached cost=10");
    Conclusions summary = MadeUp.summary(results);

    assertThat(MarkdownReport.of(summary))
        .contains("| both | guess, backward other | 2/2 | 1.000 | 1 | 1 | \\~1 B |", "| turns 3 |")
        .contains("| anytime | guess | 0+2/2 | 1.500 |");
    assertThat(CsvReport.of(summary))
        .contains(
            ",costOverBest,reward,upperBound,counters.turns\r\n",
            ",true,1,,,6\r\n",
            ",2.25,,,\r\n");
  }

  @Test
  void aTableClaimsNoMoreAndNoLessThanItsResults() {
    MadeUp results =
        new MadeUp("p", "a", "b")
            .row(
                "sure",
                OPTIMAL,
                "solved cost=4 optimal seconds=1",
                "solved cost=4 optimal seconds=1")
            .row(
                "lucky",
                ANY_PATH,
                "solved cost=4 optimal seconds=9",
                "solved cost=4 optimal seconds=1")
            .row("stuck", OPTIMAL, "limit-reached", "limit-reached");

    assertThat(MarkdownReport.of(MadeUp.summary(results)))
        .contains("| stuck | guess | 0/2 | - | - | - | - | - |")
        .contains("| 3 (too few runs) | optimal here, but not promised |");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seconds=21 samples=21,20,22                             | pick astar: 21 times faster than bfs
          seconds=21 samples=21,20,22 cpuSeconds=9 gcSeconds=12   | pick astar: 21 times faster than bfs
          seconds=20 samples=21,20,20 cpuSeconds=9                | no winner; astar is ahead of bfs, but the machine was busy: a strategy had the processor for only 45% of its time
          seconds=2 samples=1,2,9                                 | no winner; astar is ahead of bfs, but that may be noise
          """)
  void everyReportOpensWithThePickAndItsReason(String rival, String pick) {
    Conclusions summary =
        MadeUp.summary(
            new MadeUp("p", "i")
                .row("bfs", OPTIMAL, "unsolvable " + rival)
                .row("astar", OPTIMAL, "unsolvable samples=1,1,1"));

    assertThat(TerminalReport.of(summary)).startsWith("p: " + pick + "\n");
    assertThat(MarkdownReport.of(summary)).startsWith("# Strategies compared\n\n**p: " + pick);
    assertThat(LatexReport.of(summary))
        .contains("\\begin{document}\n\n\\textbf{p: " + LatexReport.escape(pick));
  }

  @Test
  void coverageHasOneRowAStrategyHoweverItsHeuristicWasChosen() {
    Conclusions summary =
        MadeUp.summary(
            new MadeUp("p", "i")
                .row("bfs", OPTIMAL, "unsolvable seconds=9")
                .row("astar", OPTIMAL, "unsolvable"),
            new MadeUp("q", "i")
                .row("bfs", OPTIMAL, "unsolvable seconds=9")
                .row("astar + weak", OPTIMAL, "limit-reached")
                .row("astar + manhattan", OPTIMAL, "unsolvable"));

    assertThat(MarkdownReport.of(summary))
        .contains("---: |\n| astar | 1/1 | 1/1 | 2 |\n| bfs | 1/1 | 1/1 | 2 |\n\n");
  }

  @Test
  void figuresUnderOneCaptionAreOverTheSameInstances() {
    MadeUp results =
        new MadeUp("p", "open", "walled")
            .row(
                "s",
                OPTIMAL,
                "solved optimal cost=4 startEstimate=3 generated=10",
                "unsolvable startEstimate=99 generated=30");

    assertThat(MarkdownReport.of(MadeUp.summary(results)))
        .containsSubsequence(
            "Arithmetic means over the 1 instance with a solution",
            "| s | guess | 4.00 | 3.00 | - |",
            "Arithmetic means over 2 instances",
            "| s | guess | 20 |");
  }

  @Test
  void aLongNameIsShortenedBetweenItsLetters(@TempDir Path folder) throws IOException {
    String name = "a" + "😀".repeat(100);
    ReportFiles.write(
        MadeUp.summary(new MadeUp(name, "i").row("s", OPTIMAL, "unsolvable")), folder);

    assertThat(folder.resolve("plots/a.solved.svg"))
        .content(UTF_8)
        .contains("😀…😀")
        .doesNotContain("U+D");
  }

  @Test
  void plotsAreFilesWithoutColourThatReplaceOnlyTheirOwnKind(@TempDir Path folder)
      throws Exception {
    String name = "</text><script>&\u0007\uFFFF\uD800";
    ReportFiles.write(
        MadeUp.summary(new MadeUp("old", "i").row("s", OPTIMAL, "unsolvable")), folder);
    Files.writeString(folder.resolve("plots/my.own.svg"), "<svg/>");
    ReportFiles.write(
        MadeUp.summary(new MadeUp("../P", "i").row(name, OPTIMAL, "unsolvable")), folder);
    Path plot = folder.resolve("plots/p.solved.svg");
    var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(plot.toFile());

    assertThat(folder.resolve("plots").toFile().list())
        .containsExactlyInAnyOrder("my.own.svg", "p.solved.svg", "p.memory.svg");
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("</text><script>&<U+0007><U+FFFF><U+D800>");
    assertThat(Files.readString(plot)).doesNotContainPattern("(fill|stroke)='(?!none|#(.)\\2\\2')");
  }

  @Test
  void tinyRunsShowTheSetupThatMovesTheirRatioAndAskForLargerInstances() {
    MadeUp results =
        new MadeUp("p", "i")
            .row("bare", OPTIMAL, "solved cost=4 optimal seconds=0.00001")
            .row("guided", OPTIMAL, "solved cost=4 optimal seconds=0.00001 setupSeconds=0.000025");

    assertThat(TerminalReport.of(MadeUp.summary(results)))
        .contains("too short to time; try larger instances, with generate and --input")
        .containsPattern("0\\.0100 ms +0\\.025 ms +3\\.5 ");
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

    assertThat(TerminalReport.of(MadeUp.summary(results)))
        .contains(
            """
            p: geometric means over 1 instance
              strategy  heuristic  solved  cost/best  expanded  stored  peak memory     time   setup    time/leader (95%)  note
              slow      guess         1/1      1.000    12,345       1        2 KiB   1.23 s       -  2.47 (too few runs)  tied
              quick     guess         1/1      1.000         1       7          1 B  0.25 ms  500 ms                    1  tied
            """);
  }
}
