package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CompareCommandTest {
  @TempDir Path folder;

  @Test
  void eachInputBelongsToThePuzzleBeforeItAndResumedCellsArePrintedToo() throws IOException {
    Files.writeString(folder.resolve("corridor"), "1 4\nS..G\n");
    String flags =
        "--puzzle maze --input corridor --puzzle digit-grid --input - --format json --out results";

    var first = compare("3 4 1S23 4567 89G1", flags);
    var second = compare("3 4 1S23 4567 89G1", flags);

    assertThat(first.code()).isZero();
    assertThat(first.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"puzzle\":\"maze\"", "\"cost\":3,"),
            line -> assertThat(line).contains("\"puzzle\":\"digit-grid\"", "\"cost\":17,"));
    assertThat(second.out()).isEqualTo(first.out());
    assertThat(folder.resolve("results/results.jsonl")).hasContent(first.out());
  }

  @Test
  void anAnswerThatDiffersFromTheFilesIsExitOne() throws IOException {
    Files.writeString(folder.resolve("lane.map"), "type octile\nheight 1\nwidth 4\nmap\n....\n");
    Files.writeString(folder.resolve("lane.scen"), "version 1\n0 lane.map 4 1 0 0 3 0 2\n");

    var outcome = compare("", "--puzzle gridmap --input lane.scen");

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("cost 3 is optimal, but the input states that the optimum is 2");
  }

  @Test
  void boardsDrawnByDepthCostThatDepth() throws IOException {
    Files.writeString(
        folder.resolve("e.toml"),
        "[[puzzle]]\nname = 'tiles'\ngenerate = { depth = [2, 9], count = 5 }");

    var outcome = compare("", "e.toml --instances 4..9 --format json");

    // The 8-puzzle has only four boards at depth 2.
    assertThat(outcome.out().lines().map(line -> line.replaceAll(".*?\"cost\":(\\d+).*", "$1")))
        .containsExactly("2 9 9 9 9 9".split(" "));
  }

  @Test
  void theMostRewardIsTheBest() {
    String items = "3 10\n10 5\n40 4\n30 6\n";

    assertThat(
            compare(
                    items,
                    "--puzzle knapsack --input - --strategy cabs --strategy dfbnb --strategy bfs")
                .out())
        .containsPattern("cabs .*1/1")
        .containsPattern("dfbnb .*1/1")
        .contains("best/reward", "bfs needs costs")
        .doesNotContain("claims");
  }

  @Test
  void aRowNamesTheHeuristicsThatRanEachWay() {
    assertThat(compare("3 1 4 2", "--puzzle pancakes --input - --strategy bae").out())
        .containsPattern("astar +gap +1/1")
        .containsPattern("bae +gap both ways +1/1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--input - --puzzle maze | --input - needs a --puzzle before it",
        "--puzzle maze --strategy astr | did you mean 'astar'",
        "--puzzle maze --heuristic nine | did you mean 'none'",
        "--puzzle maze --sample 0 | --sample: expected a whole number from 1",
        "--puzzle maze --heap lots | --heap: expected a size"
      })
  void badUsageIsExitTwo(String flags, String message) {
    var outcome = compare("", flags);

    assertThat(outcome.code()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
  }

  private Shell.Outcome compare(String input, String flags) {
    String command = "compare --strategy astar --warmup 0 --repeats 1 " + flags;
    return Shell.in(folder).stdin(input).run(command.split(" "));
  }
}
