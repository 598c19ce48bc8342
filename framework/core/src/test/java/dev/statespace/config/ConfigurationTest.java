package dev.statespace.config;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
  private static final String FILE =
      """
      version = 1
      strategy = "astar"
      timeout = "10s"
      max-cost = 0

      [puzzle.jugs]
      strategy = "bfs"
      max-memory = "2g"
      """;

  private static Configuration read(String text) {
    return Configuration.read(Input.of("my.toml", text));
  }

  @Test
  void aPuzzlesTableBeatsTheTopAndAFlagBeatsBoth() {
    SearchOptions jugs = read(FILE).options("jugs");
    SearchOptions flagged = SearchOptions.none().with("strategy", "idastar").orElse(jugs);

    assertThat(read(FILE).options("other").strategy(Catalog.installed()).name()).isEqualTo("astar");
    assertThat(jugs.strategy(Catalog.installed()).name()).isEqualTo("bfs");
    assertThat(flagged.strategy(Catalog.installed()).name()).isEqualTo("idastar");
    assertThat(flagged.timeout()).contains(Duration.ofSeconds(10));
    assertThat(flagged.maxMemory()).contains(2L << 30);
    assertThat(flagged.maxCost()).contains(0.0);
    assertThat(flagged.threads()).isEmpty();
  }

  @Test
  void readsAFileAsNotepadSavesIt() {
    byte[] saved = ("\uFEFF" + FILE.replace("\n", "\r\n")).getBytes(UTF_16LE);

    assertThat(Configuration.read(Input.of("my.toml", saved)).options("jugs"))
        .hasToString(read(FILE).options("jugs").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          stratgy = 'bfs'            | my.toml:1:1: unknown key 'stratgy'; did you mean 'strategy'?
          ~~  timeout = 'soon'       | my.toml:3:3: timeout: expected a time
          timeout = 10s              | text needs quotes
          timeout = “10s”            | a curly quote
          timeout =\u00A0'10s'       | a no-break space
          plugin = "C:\\data"        | write a path with /
          plugin = "lib\\new.jar"    | my.toml:1:1: plugin: holds a control character (write a path
          ~plugin = "C:\\Users"~a=1  | my.toml:2:
          threads = 0                | my.toml:1:1: threads: expected a whole number from 1
          strategy = ['a']           | expected a string or a number, found an array
          version = 2                | my.toml:1:1: expected version 1, found the newer 2
          puzzle = 'jugs'            | puzzle: expected a table, found 'jugs'
          [puzzle.jugs]~version = 1  | my.toml:2:1: unknown key 'version'
          threads = 1~threads = 2    | my.toml:2:1: threads previously defined
          """)
  void anErrorNamesItsPlaceAndCause(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void nestingTooDeepForTheParserIsReportedAtItsLine() {
    String text = "threads = 1\n\nplugin = " + "[".repeat(20_000) + "\ntimeout = 1\n";

    assertThatThrownBy(() -> read(text)).hasMessageStartingWith("my.toml:3:1: not valid TOML");
  }

  @Test
  void anUnknownStrategyIsReportedWhereItStands() {
    SearchOptions options = read("\nstrategy = 'astra'").options();

    assertThatThrownBy(() -> options.strategy(Catalog.installed()))
        .hasMessageStartingWith("my.toml:2:1: unknown strategy 'astra'; did you mean 'astar'?");
  }

  @Test
  void theTableOfAPuzzleThatIsNotLoadedGetsAWarning() {
    Puzzle jugs = mock(Puzzle.class);
    when(jugs.name()).thenReturn("jugs");
    Catalog catalog = Catalog.of(List.of(jugs));

    assertThat(read(FILE).checkPuzzleNames(catalog)).isEmpty();
    assertThat(read("[puzzle.river]").checkPuzzleNames(catalog))
        .singleElement()
        .asString()
        .contains("'river'");
    assertThat(read("[puzzle.jgus]").checkPuzzleNames(catalog))
        .singleElement()
        .asString()
        .contains("did you mean 'jugs'?");
  }

  @Test
  void pluginsAreFoundFromTheFilesOwnFolder(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("my.toml"), "plugin = ['A.java', 'lib/b.jar']");

    assertThat(Configuration.read(file).plugins())
        .containsExactly(folder.resolve("A.java"), folder.resolve("lib/b.jar"));
  }

  @Test
  void aDamagedFileIsReadOrRefusedButNeverCrashes() {
    Random random = new Random(1);
    String symbols = "[]{}=.,'\"\\#\n 0e-_:TZ\0";
    for (int round = 0; round < 300; round++) {
      StringBuilder text = new StringBuilder(FILE);
      for (int edit = 0; edit < 3; edit++) {
        text.setCharAt(
            random.nextInt(text.length()), symbols.charAt(random.nextInt(symbols.length())));
      }
      Throwable thrown = catchThrowable(() -> read(text.toString()));
      assertThat(thrown == null || thrown instanceof InputException)
          .as("%s: %s", thrown, text)
          .isTrue();
    }
  }
}
