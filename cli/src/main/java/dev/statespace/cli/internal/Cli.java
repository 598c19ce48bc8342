package dev.statespace.cli.internal;

import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.cli.internal.solve.PlainSolve;
import java.util.List;

/** Runs a command line. */
public final class Cli {
  private Cli() {}

  /** Returns the exit code. Every failure is reported on the terminal, and none is thrown. */
  public static int run(Terminal terminal, String... arguments) {
    List<String> words = List.of(arguments);
    try {
      Subcommand plain = PlainSolve.parse(words);
      int code = plain != null ? plain.run(terminal) : Commands.run(terminal, words);
      return Thread.currentThread().isInterrupted() ? ExitCode.INTERRUPTED : code;
    } catch (Throwable failure) {
      return Failures.report(failure, terminal, words);
    } finally {
      terminal.clearProgress();
    }
  }
}
