package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --version}, {@code list}, {@code generate} and {@code new}. */
class OtherCommandsTest {
  @TempDir Path folder;

  private Outcome run(String line) {
    return Shell.in(folder).line(line);
  }

  @Test
  void printsItsVersion() {
    assertThat(run("--version").out()).matches("statespace \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void listNamesEverythingAndExplainsEachOption() {
    String overview = run("list").out();

    Catalog.installed()
        .entries()
        .forEach(entry -> assertThat(overview).contains("\n  " + entry.name() + " "));
    assertThat(run("list knights").out()).contains("judge=", "scoi", "default uva", "Heuristics");
    assertThat(run("list wastar").out()).contains("weight=", "times the optimum");
    assertThat(run("list bibfs").out()).contains("Needs: predecessors");
    assertThat(run("list manhattan").out()).contains("a heuristic for maze");
  }

  @ParameterizedTest
  @ValueSource(strings = {"maze", "digit-grid", "knights"})
  void generatedInputFollowsItsSeedAndCanBeSolved(String puzzle) {
    String generate = "generate " + puzzle + " --size 8 --count 3 --seed ";
    String input = run(generate + 5).out();

    assertThat(input).isEqualTo(run(generate + 5).out()).isNotEqualTo(run(generate + 6).out());
    assertThat(Shell.in(folder).stdin(input).line("solve " + puzzle).lines()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "river, River",
    "ferry, Ferry",
    "two-banks, TwoBanks",
    "list, MyList",
    "8ball, My8ball"
  })
  void aNewPluginWorksAsWritten(String name, String className) {
    String plugin = " --plugin " + className + ".java";

    assertThat(run("new " + name).out()).contains("solve " + name + plugin);
    // Each adult takes four crossings, and n children 2n - 3; one child cannot bring the boat back.
    assertThat(Shell.in(folder).stdin("3 2\n2 4\n1 1\n").line("solve " + name + plugin).lines())
        .containsExactly("13", "13", "-1");
    assertThat(run("generate " + name + " --count 2" + plugin).lines()).hasSize(2);
  }

  @Test
  void newOverwritesNothing() {
    Outcome outcome = Shell.in(folder).file("River.java", "mine").line("new river");

    assertThat(outcome.code()).isEqualTo(2);
    assertThat(folder.resolve("River.java")).hasContent("mine");
  }

  @Test
  void aGeneratorGivesTheSameTextInPiecesAsWhole() {
    for (Puzzle puzzle : Catalog.installed().puzzles()) {
      Options options = Options.parse(puzzle, "");
      for (Generator generator : puzzle.generator().stream().toList()) {
        List<String> pieces = new ArrayList<>();
        generator.generate(generator.defaultSize(), 3, 1, options, pieces::add);

        assertThat(pieces).as(puzzle.name()).hasSizeGreaterThanOrEqualTo(3);
        assertThat(String.join("", pieces))
            .isEqualTo(generator.generate(generator.defaultSize(), 3, 1, options));
      }
    }
  }
}
