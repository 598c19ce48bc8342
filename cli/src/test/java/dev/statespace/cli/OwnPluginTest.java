package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import dev.statespace.SearchStrategy;
import dev.statespace.cli.Shell.Outcome;
import dev.statespace.config.SearchModule;
import dev.statespace.plugin.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's names win over built-in ones, and a user's files and text get the built-ins' care. */
class OwnPluginTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeInputs() throws IOException {
    shell =
        Shell.in(folder)
            .file("open", Fixtures.MAZE)
            .file("R.java", Files.readString(Path.of("src/test/resources/Rivals.java")));
  }

  @Test
  void aPuzzleAStrategyAndAHeuristicEachWinTheirNameWithANotice() {
    Outcome puzzle = shell.stdin("mine").line("solve knights --plugin R.java");

    assertThat(puzzle.out()).isEqualTo("mine 1\n");
    assertThat(puzzle.err())
        .contains("puzzle 'knights' of Words", "strategy 'dfs'", "heuristic 'manhattan'")
        .hasLineCount(3);
    assertThat(shell.line("solve maze open --strategy dfs --plugin R.java").err())
        .contains("my strategy ran");
    assertThat(shell.line("solve maze open --strategy astar --plugin R.java").err())
        .contains("my heuristic ran");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rbfs", "smastar", "nbs"})
  void aStrategyOfAnotherModuleGivesWayToo(String name) throws IOException {
    String rivals = Files.readString(folder.resolve("R.java"));
    shell.file("S.java", rivals.replace("\"dfs\"", '"' + name + '"'));
    String solve = "solve maze open --strategy " + name;

    assertThat(shell.line(solve).out()).isEqualTo(shell.line("solve maze open").out());
    assertThat(shell.line(solve + " --plugin S.java").err())
        .contains(
            "strategy '" + name + "' of Refusing", "replaces the built-in", "my strategy ran");
  }

  @Test
  void aNameGivesWayUnderGuiceToo() {
    shell.file("a.toml", "plugin = 'R.java'");
    SearchModule loaded = SearchModule.configuredBy(folder.resolve("a.toml"));
    SearchStrategy mine = Guice.createInjector(loaded).getInstance(Catalog.class).strategy("dfs");

    Injector bound =
        Guice.createInjector(
            new SearchModule(), binder -> SearchModule.addStrategy(binder, "dfs").toInstance(mine));

    assertThat(mine.getClass().getName()).isEqualTo("Refusing");
    assertThat(bound.getInstance(Catalog.class).strategy("dfs")).isSameAs(mine);
    assertThat(bound.getInstance(Catalog.class).notices()).hasSize(1);
    assertThat(bound.getInstance(new Key<Map<String, SearchStrategy>>() {}))
        .containsEntry("dfs", mine);
  }

  @Test
  void aLongFileIsCheckedWholeAndThenSolvedAsItIsRead() {
    shell.file("short", "a b").file("long", "c\n".repeat(10_100) + "d");
    String solve = "solve knights --strategy bfs --plugin R.java short long ";

    List<String> lines = shell.line(solve + "short").lines();
    Outcome broken = shell.stdin("broken").line(solve + "-");

    assertThat(lines).hasSize(10_105).startsWith("a 9998", "b 9998", "c 9998");
    assertThat(lines).endsWith("c 2", "d 2", "a 2", "b 2");
    assertThat(broken.code()).isEqualTo(2);
    assertThat(broken.out()).isEmpty();
  }

  @Test
  void escapesAndBellsNeverReachTheTerminal() {
    for (String format : List.of("answer", "steps", "json")) {
      Outcome outcome =
          shell.stdin("\033[2J\007\233").line("solve knights --plugin R.java --format " + format);

      assertThat(outcome.out()).contains("001B", "[2J").doesNotContain("\033", "\007", "\233");
    }
    assertThat(shell.line("solve maze \033[2J").err()).contains("<U+001B>[2J: no such file");
  }

  @Test
  void aBundledNameAndOneNearItAreFreeToUse() {
    shell.file("statespace.toml", "[puzzle.pancake]\nthreads = 1");

    assertThat(shell.line("new maze").code()).isZero();
    assertThat(shell.line("solve maze open").out()).isEqualTo("5\n");
    assertThat(shell.line("list").err()).contains("table is unused", "did you mean 'pancakes'?");
  }

  @Test
  void aMissingGuiceBindingIsThePluginsFault() {
    shell.file(
        "Needy.java",
        """
        public class Needy extends com.google.inject.AbstractModule {
          protected void configure() { requireBinding(Runnable.class); }
        }
        """);

    assertThat(shell.line("list --plugin Needy.java").err())
        .contains("the plugin Needy.java failed", "Runnable")
        .doesNotContain("statespace itself");
  }
}
