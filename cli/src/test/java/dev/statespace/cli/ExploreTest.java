package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreTest {
  private static final String EIGHT_PUZZLE = "tiles:rows=3,columns=3";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeInputs() {
    shell =
        Shell.in(folder)
            .file("room.txt", "3\nS..\n.G.\n...\n")
            .file("walled.txt", "3\nS.#\n.#.\n#.G\n")
            .file("two.txt", "1 0 2 3\n2 1 0 3\n");
  }

  @Test
  void theReportHasAChartAndASummaryAndGoesOnPastTheGoal() {
    Outcome outcome = shell.line("explore maze room.txt --dead-ends");
    assertThat(outcome.code()).isZero();
    assertThat(outcome.lines())
        .containsSubsequence(
            "maze, " + folder.resolve("room.txt") + " #1",
            "    2       3  " + "█".repeat(50),
            "states            9",
            "radius            4",
            "branching factor  2.67",
            "dead ends         0",
            "Farthest state 1 of 1:");
  }

  @Test
  void withNoFileItGoesBackwardAndItsFarthestStateSolvesAtTheRadius() {
    Outcome outcome = shell.line("explore " + EIGHT_PUZZLE + " --farthest 1");
    assertThat(outcome.lines()).contains("states            181,440", "radius            31");
    String input =
        outcome.out().replaceFirst("(?s).*(As input for solve|Farthest state 1 of 2):\n", "");
    assertThat(shell.stdin(input).line("solve " + EIGHT_PUZZLE).out()).isEqualTo("31\n");
  }

  @Test
  void everyStateIsADeadEndWhenTheGoalIsWalledIn() {
    assertThat(shell.line("explore maze walled.txt --dead-ends --format json").out())
        .contains("\"outcome\":\"complete\"", "\"states\":3,\"layers\":[1,2]", "\"deadEnds\":3");
  }

  @Test
  void aLimitGivesExit3AndClaimsNoRadius() {
    Outcome json = shell.line("explore knights --max-depth 3 --format json");
    assertThat(json.code()).isEqualTo(3);
    assertThat(json.out())
        .contains(
            "\"limit-reached\",\"limit\":\"depth\"", "\"layers\":[1,8,14,38],\"radius\":null");
    assertThat(json.err()).contains("incomplete");
    assertThat(shell.line("explore knights --max-cost 3").out())
        .contains("INCOMPLETE", "at least 61", "Deepest state so far");
  }

  @Test
  void aDeepSpaceIsDrawnWithSeveralDepthsToABar() {
    Outcome outcome = shell.stdin("1 250\nS" + ".".repeat(248) + "G\n").line("explore maze -");
    assertThat(outcome.out())
        .contains("    0-2       3  █", "246-248       3  █", "    249       1  █");
  }

  @Test
  void eachInstanceResumesInTheWorkFolderAndAnotherInputIsRefused() {
    String command = "explore tiles:goal=blank-first two.txt --work-dir layers --format json";
    assertThat(shell.line(command + " --max-depth 2").code()).isEqualTo(3);
    assertThat(shell.line(command).lines())
        .hasSize(2)
        .allSatisfy(line -> assertThat(line).contains("\"states\":12,", "\"resumedLayers\":3"));

    Outcome other = shell.line("explore maze room.txt --work-dir layers");
    assertThat(other.code()).isEqualTo(2);
    assertThat(other.err()).contains("belongs to another search");
  }

  @Test
  void wholeSpacesAndCountsSeeEveryLegalMove() {
    // The box can be pushed past its goal, into a corner.
    assertThat(
            shell.stdin("6#|#@$.-#|6#").line("explore sokoban - --dead-ends --format json").out())
        .contains("\"states\":3,", "\"deadEnds\":1");
    // Two diagonal steps and two straight ones, in any order.
    shell.file("open.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n.....\n");
    assertThat(shell.line("solve gridmap:moves=jump,from=0,0,to=4,2 open.map --count").lines())
        .containsExactly("6");
  }

  @Test
  void aMazeNeedsAGoalOnlyToBeSolved() {
    assertThat(shell.stdin("S..").line("explore maze - --format json").out())
        .contains("\"states\":3,");
    assertThat(shell.stdin("S..").line("solve maze").err())
        .contains("statespace solve maze:to=2,0");
  }

  @Test
  void aWorkFolderIsRefusedOnceAMapThatTheInputNamesHasChanged() {
    String header = "type octile\nheight 1\nwidth 9\nmap\n";
    shell.file("row.map", header + ".....@...\n");
    shell.file("row.scen", "version 1\n0\trow.map\t9\t1\t0\t0\t1\t0\t1\n");
    String command = "explore gridmap row.scen --work-dir layers";
    assertThat(shell.line(command).code()).isZero();
    shell.file("row.map", header + ".....@...\n");
    assertThat(shell.line(command).code()).isZero();

    shell.file("row.map", header + ".....@..@\n");
    assertThat(shell.line(command).code()).isEqualTo(2);
  }

  @Test
  void eachInstanceGetsAGraphInTheFormatThatTheNameAsksFor() {
    assertThat(shell.line("explore tiles:goal=blank-first two.txt --graph space.graphml").code())
        .isZero();
    assertThat(folder.resolve("space-2.graphml")).content().contains("<graphml", "<node id=\"12\"");
    assertThat(shell.line("explore maze room.txt --graph room.dot").code()).isZero();
    assertThat(folder.resolve("room.dot")).content().startsWith("digraph");
    assertThat(shell.line("solve graph room.dot").out())
        .isEqualTo(shell.line("solve maze:count=moves room.txt").out())
        .matches("\\d+\\s+");
  }

  @Test
  void aGraphNeverReplacesTheInput() {
    Outcome outcome =
        shell.file("maze.dot", "1 2\nSG\n").line("explore maze maze.dot --graph maze.dot");
    assertThat(outcome.code()).isEqualTo(2);
    assertThat(folder.resolve("maze.dot")).hasContent("1 2\nSG\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          explore maze | has no fixed goal
          explore maze room.txt --graph out.png | end it in .dot
          explore maze room.txt --graph missing/out.dot | does not exist
          explore maze room.txt --work-dir room.txt | is not a folder
          explore maze room.txt --format csv | expected text or json
          explore maze room.txt --max-depth x | --max-depth: expected a whole number
          explore maze room.txt --spark local[2] | mvn -Pspark
          """)
  void badUsageIsExit2BeforeAnyReport(String line, String message) {
    Outcome outcome = shell.line(line);
    assertThat(outcome.code()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(message);
  }
}
