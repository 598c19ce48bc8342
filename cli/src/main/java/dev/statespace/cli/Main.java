package dev.statespace.cli;

import dev.statespace.cli.internal.Cli;
import dev.statespace.cli.internal.EarlyExit;
import dev.statespace.cli.internal.shell.Terminal;

/** The {@code statespace} program. */
public final class Main {
  private Main() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] arguments) {
    Terminal terminal = Terminal.system();
    // Only results belong on standard output, whatever a plugin prints while it is debugged.
    System.setOut(System.err);
    EarlyExit earlyExit = new EarlyExit(Thread.currentThread(), terminal);
    Thread hook = new Thread(earlyExit, "early exit");
    Runtime.getRuntime().addShutdownHook(hook);
    int code;
    try {
      code = Cli.run(terminal, arguments);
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
