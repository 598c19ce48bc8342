package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveTest {
  @TempDir Path folder;

  private Shell maze() {
    return Shell.in(folder).stdin(Fixtures.MAZE);
  }

  private Outcome counting(String input, String... flags) {
    List<String> words = new ArrayList<>(List.of("solve", "counting", "--plugin"));
    words.add(Fixtures.COUNTING.toString());
    words.addAll(List.of(flags));
    return Shell.in(folder).stdin(input).run(words.toArray(String[]::new));
  }

  private static JsonNode json(Outcome outcome) throws IOException {
    assertThat(outcome.lines()).as(outcome.err()).hasSize(1);
    return new ObjectMapper().readTree(outcome.out());
  }

  @Test
  void jsonHasThePromisedFields() throws IOException {
    JsonNode result = json(maze().line("solve maze --format json"));

    assertThat(result.fieldNames())
        .toIterable()
        .contains("puzzle", "instance", "heuristic", "expanded", "generated", "stored", "seconds");
    assertThat(result.get("strategy").asText()).isNotEqualTo("auto");
    assertThat(result.get("outcome").asText()).isEqualTo("solved");
    assertThat(result.get("cost")).hasToString("4");
    assertThat(result.get("optimal").asBoolean()).isTrue();
    assertThat(result.get("actions")).hasSize(4);
    assertThat(result.get("answer").asText()).isEqualTo("5");
  }

  @Test
  void jsonWithoutASolutionHasNoCost() throws IOException {
    JsonNode bounded = json(maze().line("solve maze --format json --max-cost 1"));
    JsonNode stopped = json(maze().line("solve maze --format json --max-expansions 1"));
    JsonNode walled = json(maze().stdin(Fixtures.WALLED_MAZE).line("solve maze --format json"));

    assertThat(List.of(bounded, stopped, walled))
        .allMatch(result -> result.get("cost").isNull() && !result.get("optimal").asBoolean())
        .extracting(result -> result.get("outcome").asText())
        .containsExactly("none-within-bound", "limit-reached", "unsolvable");
    assertThat(json(counting("1 titled", "--format=json")).get("title").asText())
        .isEqualTo("odd \"one\"");
  }

  @Test
  void stepsDrawsThePathOnTheBoardAndSaysWhatAutoChose() {
    assertThat(maze().line("solve maze --format steps").out())
        .contains(
            "S*#\n#**\n##G\n",
            "cost 4 in 4 moves, proven optimal",
            "chosen by auto: ",
            " expanded");
  }

  @Test
  void stepsDrawsOnlyThePathsPartOfALargeBoard() {
    String wide = "S..G" + ".".repeat(200) + "\n";

    assertThat(maze().stdin(wide).line("solve maze --format steps").out())
        .contains("columns 1 to 6", "\nS**G..\n", " x3");
  }

  @Test
  void stepsDrawsEachLayerOfABoardApart() {
    assertThat(maze().stdin("1 12\nS9123456789G").line("solve digit-grid --format steps").out())
        .contains("\nS*123456789G\n", "\nS9@23456789G\n", "\nS912345678@G\n");
  }

  @Test
  void stepsShowsEachStateOffABoardAndTheNotation() {
    assertThat(counting("1 notated", "--format=steps").out())
        .contains("Start: At[number=0]\n1. one: At[number=1]\n", "Notation:   one");
  }

  @Test
  void stepsShowsThePlayerWhereEachPushLeftThem() {
    Shell corridor = Shell.in(folder).stdin("#######\n#@$  .#\n#######\n");

    assertThat(corridor.line("solve sokoban --format steps").out())
        .containsSubsequence("#@$  .#", "# @$ .#", "#  @$.#", "#   @*#");
  }

  @Test
  void countsOptimalSolutionsExactly() throws IOException {
    // The ways to count to n by ones and twos are the Fibonacci numbers; this is the 101st.
    String ways = "573147844013817084101";

    assertThat(counting("100", "--count").lines()).containsExactly(ways);
    assertThat(json(counting("100", "--count", "--format=json")).get("count")).hasToString(ways);
    assertThat(counting("3 idle", "--count").lines()).containsExactly("infinitely many");
    assertThat(counting("3", "--count", "--max-cost=2").lines()).containsExactly("none within 2");
    assertThat(counting("9", "--count", "--max-expansions=2").lines()).containsExactly("unknown");
    assertThat(maze().stdin(Fixtures.WALLED_MAZE).line("solve maze --count").lines())
        .containsExactly("0");
  }

  @Test
  void listsOptimalSolutionsLazily() {
    assertThat(counting("3", "--all", "-").lines())
        .containsExactlyInAnyOrder("one, one, one", "one, two", "two, one");
    assertThat(counting("2 notated", "--all").lines()).containsExactlyInAnyOrder("one+one", "two");
    assertThat(counting("200", "--all=4").lines()).hasSize(4).doesNotHaveDuplicates();
    assertThat(counting("3", "--all", "--format=json").lines()).hasSize(3);
    assertThat(counting("3", "--all", "2", "--format=steps").out())
        .contains("Solution 2", "3 optimal");
  }

  @Test
  void theTimeoutEndsAListTooLongToFinish() {
    Outcome outcome = counting("200", "--all", "--timeout=500ms");

    assertThat(outcome.code()).isEqualTo(3);
    assertThat(outcome.err()).contains("the time limit was reached");
  }

  @Test
  void aNullFromAPluginIsBlamedOnThePlugin() {
    assertThat(counting("3 unread").err()).contains("the plugin", "returned null, not a list");
    assertThat(counting("3 startless").err()).contains("the plugin", "start() returned null");
  }

  @Test
  void instancesSideBySideAnswerInOrder() {
    List<String> words = new ArrayList<>(List.of("solve", "maze", "--threads", "8"));
    for (int length = 40; length >= 2; length--) {
      maze().file("m" + length, "S" + ".".repeat(length - 2) + "G\n");
      words.add("m" + length);
    }

    assertThat(maze().run(words.toArray(String[]::new)).lines())
        .isEqualTo(IntStream.range(0, 39).mapToObj(i -> Integer.toString(40 - i)).toList());
  }

  @Test
  void theShortcutAndPicocliTakeTheSameOptions() {
    for (String flag :
        List.of(
            "max-cost 3",
            "max-expansions 1",
            "timeout x",
            "heuristic x",
            "strategy x",
            "threads 0",
            "max-memory 1",
            "plugin Missing.java",
            "format x")) {
      assertThat(maze().line("solve --" + flag + " maze -"))
          .isEqualTo(maze().line("solve --" + flag.replace(' ', '=') + " maze -"));
    }
  }

  @Test
  void aFlagBeatsThePuzzlesTableWhichBeatsTheTopOfTheFile() {
    Shell shell =
        maze()
            .file("statespace.toml", "max-cost = 1\n[puzzle.maze]\nmax-cost = 2")
            .file("other.toml", "max-cost = 3");

    assertThat(shell.line("solve maze").lines()).containsExactly("none within 2");
    assertThat(shell.line("solve maze --max-cost 9").lines()).containsExactly("5");
    assertThat(shell.line("solve maze --config other.toml").lines())
        .containsExactly("none within 3");
  }

  @Test
  void onlyAFileThatTheUserNamesMayLoadPlugins() throws IOException {
    Shell shell =
        maze()
            .stdin("4")
            .file("C.java", Files.readString(Fixtures.COUNTING))
            .file("statespace.toml", "plugin = 'C.java'");

    Outcome byDefault = shell.line("solve counting");
    assertThat(byDefault.code()).isEqualTo(2);
    assertThat(byDefault.err()).contains("--config statespace.toml", "unknown puzzle");
    assertThat(shell.line("solve counting --config statespace.toml").lines()).containsExactly("4");
  }

  @Test
  void progressShowsOnATerminalOnlyAndIsWipedBeforeTheResult() {
    Shell endless = maze().stdin("-1");
    String[] line = {
      "solve",
      "counting",
      "--plugin",
      Fixtures.COUNTING.toString(),
      "--strategy=iddfs",
      "--timeout=1200ms"
    };

    assertThat(endless.onTerminal().run(line).err())
        .containsPattern("\riddfs: .* expanded.*\r +\rwarning");
    assertThat(endless.run(line).err()).doesNotContain("\r");
  }
}
