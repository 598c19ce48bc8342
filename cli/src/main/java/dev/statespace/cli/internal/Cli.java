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
      return FailureReport.report(failure, terminal, words);
    } finally {
      terminal.clearProgress();
    }
  }

  /** Runs a command line on the real terminal, and exits with its code. */
  public static void runAndExit(String[] arguments) {
    Terminal terminal = Terminal.system();
    // Only results belong on standard output, whatever a plugin prints while it is debugged.
    System.setOut(System.err);
    EarlyExit earlyExit = new EarlyExit(Thread.currentThread(), terminal);
    Thread hook = new Thread(earlyExit, "early exit");
    Runtime.getRuntime().addShutdownHook(hook);
    int code;
    try {
      code = run(terminal, arguments);
    } finally {
      earlyExit.commandEnded();
    }
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // A signal is ending the JVM, which exits with that signal's code: 130 for Ctrl-C.
      return;
    }
    System.exit(code);
  }
}
