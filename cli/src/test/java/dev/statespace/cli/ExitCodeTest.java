package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import dev.statespace.cli.internal.Cli;
import dev.statespace.cli.internal.shell.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitCodeTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeInputs() throws IOException {
    shell =
        Shell.in(folder)
            .file("open", Fixtures.MAZE)
            .file("walled", Fixtures.WALLED_MAZE)
            .file("broken", "2\nS.\nxG\n")
            .file("Bad.java", "class Bad {\n  int x = \"\";\n}")
            .file("C.java", Files.readString(Fixtures.COUNTING));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve maze open                           | 0 | 5             |
          solve maze walled open                    | 0 | -1 5          |
          solve maze open --max-cost 4              | 0 | 5             |
          solve maze open --max-cost 3              | 0 | none within 3 |
          solve maze open --max-cost=0              | 0 | none within 0 |
          solve maze open walled --max-expansions 2 | 3 | unknown -1    | open #1: the limit on expansions
          solve maze open --timeout 0s              | 3 | unknown       | the time limit was reached
          solve maze open --max-memory 1            | 3 | unknown       | the memory limit was reached
          solve maze open broken                    | 2 |               | broken:3:1: expected
          solve maze missing                        | 2 |               | missing: no such file
          solve mase open                           | 2 |               | did you mean 'maze'?
          solve river open                          | 2 |               | needs --plugin
          check C.java                              | 2 |               | PUZZLE --plugin C.java
          check --plugin C.java                     | 2 |               | statespace check river --plugin
          generate maze 20                          | 2 |               | unexpected argument '20'
          compare maze open                         | 2 |               | --puzzle PUZZLE --input FILE
          compare maze:layout=scatter               | 2 |               | --puzzle maze:layout=scatter
          compare --puzzle counting --plugin C.java | 2 |               | needs an --input
          list puzzles                              | 2 |               | 'statespace list' shows them all
          solve maze:big=1 open                     | 2 |               | unknown option 'big'
          solve maze open --strategy astra          | 2 |               | did you mean 'astar'?
          solve maze open --heuristic nome          | 2 |               | did you mean 'none'?
          solve maze open --stratgy bfs             | 2 |               | did you mean '--strategy'?
          solve maze open --format jsno             | 2 |               | did you mean 'json'?
          solve maze open --timeout soon            | 2 |               | --timeout: expected a time
          solve maze open --max-cost -1             | 2 |               | --max-cost: expected a number
          solve maze open --threads 0               | 2 |               | --threads: expected a whole
          solve maze open --threads 1 --threads 2   | 2 |               | should be specified only once
          solve maze open --timeout                 | 2 |               | Missing required parameter
          solve maze open --all=0                   | 2 |               | --all: expected a whole
          solve maze open --config missing          | 2 |               | missing: no such file
          solve maze open --plugin Bad.java         | 2 |               | Bad.java:2: error: incompatible
          solve                                     | 2 |               | PUZZLE
          slove maze                                | 2 |               | did you mean 'solve'?
          ``                                        | 2 |               | Usage: statespace COMMAND
          list mase                                 | 2 |               | did you mean 'maze'?
          generate maze --count 0                   | 2 |               | --count: expected
          generate counting --plugin C.java         | 2 |               | counting has no generator
          new ../up                                 | 2 |               | expected a name
          """)
  void aCommandLineEndsAsTheManualSays(String line, int code, String out, String err) {
    expect(shell.line(line), code, out, err);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          3            | --strategy astar   | 0  | 3 |
          3            | --strategy bfs     | 0  | 3 | not proven optimal
          3            | --strategy anytime | 0  | 3 | found a solution of cost 3
          3            | --strategy bibfs   | 2  |   | bibfs needs predecessors
          3 huge       | --strategy astar   | 3  |   | the Java heap
          3 negative   | --strategy astar   | 70 |   | C.java failed: a cost must be finite
          3 unreadable | --strategy astar   | 70 |   | at Counting.read(C.java:15)
          """)
  void aPluginEndsAsTheManualSays(String input, String flags, int code, String out, String err) {
    expect(shell.stdin(input).line("solve counting --plugin C.java " + flags), code, out, err);
  }

  private static void expect(Outcome outcome, int code, String out, String err) {
    assertThat(outcome.code()).as(outcome.err()).isEqualTo(code);
    assertThat(String.join(" ", outcome.lines())).isEqualTo(out == null ? "" : out);
    if (err == null) {
      assertThat(outcome.err()).isEmpty();
    } else {
      assertThat(outcome.err()).contains(err).doesNotContain("\tat ");
    }
  }

  @Test
  void aPluginsExceptionNamesThePluginTheStateAndTheLine() {
    Outcome plain = shell.stdin("5 throws").line("solve counting --plugin C.java");
    Outcome debug = shell.stdin("5 throws").line("solve counting --plugin C.java --debug");

    assertThat(plain.code()).isEqualTo(70);
    assertThat(plain.err()).contains("C.java failed", "oops", "At[number=2]", "(C.java:24)");
    assertThat(plain.err()).doesNotContain("\tat ");
    assertThat(debug.err()).contains("\tat dev.statespace.");
  }

  @Test
  void aNullThatTheEngineTripsOverNamesThePluginAndTheState() {
    assertThat(shell.stdin("5 null").line("solve counting --plugin C.java").err())
        .contains("C.java", "null", "At[number=0]");
  }

  @Test
  void whoeverLoadedAPluginIsNotToldToLoadOne() {
    assertThat(shell.line("solve river open --plugin C.java").err())
        .contains("unknown puzzle 'river'", "counting")
        .doesNotContain("--plugin");
  }

  @Test
  void anInterruptStopsAtTheInstanceInHand() {
    Thread.currentThread().interrupt();
    Outcome outcome = shell.line("solve maze open open --threads 1");

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome.code()).isEqualTo(130);
    assertThat(outcome.lines()).containsExactly("unknown");
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe, 141, false", "No space left on device, 70, true"})
  void outputThatCannotBeWrittenEndsTheCommand(String cause, int code, boolean reported) {
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int data) throws IOException {
            throw new IOException(cause);
          }
        };
    var err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err, folder, false);

    assertThat(Cli.run(terminal, "solve", "maze", "open")).isEqualTo(code);
    assertThat(err.size() > 0).isEqualTo(reported);
  }
}
