package dev.statespace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final String CHECK_RIVER = "check river --plugin River.java";

  @TempDir Path folder;

  @Test
  void aNewPuzzlePassesUntilItsHeuristicIsInflated() throws IOException {
    Outcome sound = riverWith("bank.adults()").line(CHECK_RIVER);
    Outcome broken = riverWith("5 * bank.adults()").line(CHECK_RIVER);

    assertThat(sound.code()).isZero();
    assertThat(sound.out()).contains("example family: exhaustive").endsWith("No fault found.\n");
    assertThat(broken.code()).isEqualTo(1);
    assertThat(broken.out())
        .contains("FAULT  no heuristic overestimates", "says 6, but these 3 moves reach");
  }

  @Test
  void anExceptionIsAFaultWithItsLineInJsonToo() throws IOException {
    Outcome outcome = riverWith("1 / bank.adults()").line(CHECK_RIVER + " --format json");

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.lines())
        .singleElement()
        .asString()
        .contains("\"passed\":false", "\"check\":\"exceptions\"", "Bank[adults=0", "(River.java:");
  }

  @Test
  void aFileIsCheckedInPlaceOfTheExamples() {
    Outcome outcome = Shell.in(folder).stdin("3\nS.#\n#..\n##G\n").line("check maze -");

    assertThat(outcome.code()).isZero();
    assertThat(outcome.out()).startsWith("<stdin>: exhaustive, 5 states\n\n");
  }

  @Test
  void theUsersOwnMistakesAreNoFaults() {
    Shell shell = Shell.in(folder).stdin("2\nS.\n..\n");

    assertThat(shell.line("check maze -").code()).isEqualTo(2);
    assertThat(shell.line("check maze --budget soon").err()).contains("--budget", "soon");
    assertThat(shell.line("check maze --heuristic nine").err()).contains("did you mean 'none'");
  }

  /** The puzzle that {@code new} writes, with this as its heuristic's term for the adults. */
  private Shell riverWith(String term) throws IOException {
    Shell shell = Shell.in(Files.createTempDirectory(folder, "river"));
    shell.line("new river");
    String source = Files.readString(shell.folder().resolve("River.java"));
    return shell.file("River.java", source.replace("-> bank.adults()", "-> " + term));
  }
}
