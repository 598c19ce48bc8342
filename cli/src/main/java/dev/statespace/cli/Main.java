package dev.statespace.cli;

import dev.statespace.cli.shell.Terminal;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The {@code statespace} program. */
public final class Main {
  private Main() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] arguments) {
    Terminal terminal = Terminal.system();
    // Only results belong on standard output, whatever a plugin prints while it is debugged.
    System.setOut(System.err);
    Interrupter interrupter = new Interrupter(Thread.currentThread(), terminal);
    Thread hook = new Thread(interrupter, "interrupter");
    Runtime.getRuntime().addShutdownHook(hook);
    int code;
    try {
      code = Cli.run(terminal, arguments);
    } finally {
      interrupter.finished.countDown();
    }
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // A signal is ending the JVM, which exits with that signal's code: 130 for Ctrl-C.
      return;
    }
    System.exit(code);
  }

  /** On Ctrl-C, stops the command and gives it a moment to print what it has. */
  private static final class Interrupter implements Runnable {
    private static final int GRACE_SECONDS = 2;

    final CountDownLatch finished = new CountDownLatch(1);
    private final Thread command;
    private final Terminal terminal;

    Interrupter(Thread command, Terminal terminal) {
      this.terminal = terminal;
      this.command = command;
    }

    @Override
    public void run() {
      command.interrupt();
      try {
        finished.await(terminal.isAwaitingInput() ? 0 : GRACE_SECONDS, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
