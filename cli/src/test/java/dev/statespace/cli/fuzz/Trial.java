package dev.statespace.cli.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.cli.internal.solve.SolveRun;
import dev.statespace.cli.internal.solve.Wanted;
import dev.statespace.config.SearchOptions;
import dev.statespace.text.InputException;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the targets share: a small search, and what counts as a proper refusal. */
final class Trial {
  /** The most that one input may take. The cap on memory is the heap, which the POM sets. */
  static final int SECONDS = 10;

  /** It draws each solution, so that an input that was accepted in error shows. */
  static final SearchOptions SMALL_SEARCH =
      SearchOptions.none()
          .with("max-expansions", "200")
          .with("max-memory", "64m")
          .with("threads", "1")
          .with("format", "steps");

  private static final Session UNCONFIGURED =
      new Session(terminal(Path.of(""), new byte[0]), null, List.of());

  private Trial() {}

  /** Solves standard input. */
  static void solve(String puzzle, SearchOptions options, byte[] input) {
    solve(terminal(Path.of(""), input), UNCONFIGURED, puzzle, options, "-");
  }

  /** Solves a file in a folder. */
  static void solve(String puzzle, Path folder, String file) {
    solve(terminal(folder, new byte[0]), UNCONFIGURED, puzzle, SMALL_SEARCH, file);
  }

  static void solve(
      Terminal terminal, Session session, String puzzle, SearchOptions options, String file) {
    SolveRun solver = new SolveRun(terminal, session, puzzle, options, Wanted.ONE_SOLUTION);
    assertThat(solver.solve(List.of(file))).isIn(ExitCode.OK, ExitCode.LIMIT);
  }

  static Terminal terminal(Path folder, byte[] input) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new Terminal(new ByteArrayInputStream(input), nowhere, nowhere, folder, false);
  }

  /** Passes if it ends, or throws one of the two exceptions that are exit 2. */
  static void endsOrRefuses(Runnable command) {
    try {
      command.run();
    } catch (InputException refusal) {
      assertThat(refusal.line()).as("the line of: %s", refusal).isPositive();
      assertThat(refusal.column()).as("the column of: %s", refusal).isPositive();
    } catch (UsageException refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
    }
  }

  /** Whether a path in it could leave the scratch folder. Such an input is not tried. */
  static boolean hasPathSeparator(byte[] input) {
    return new String(input, ISO_8859_1).chars().anyMatch(c -> c == '/' || c == '\\');
  }

  static Stream<byte[]> seeds(String... texts) {
    return Stream.of(texts).map(text -> text.getBytes(UTF_8));
  }
}
