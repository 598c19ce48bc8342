package dev.statespace.cli.internal;

import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.loading.Blame;
import dev.statespace.internal.wording.SafeText;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The shutdown hook for a JVM that ends before its command does: by a signal, or by a plugin. */
public final class EarlyExit implements Runnable {
  private static final int GRACE_SECONDS = 2;

  private final CountDownLatch ended = new CountDownLatch(1);
  private final Thread command;
  private final Terminal terminal;

  /** A hook for the command that runs on a thread. */
  public EarlyExit(Thread command, Terminal terminal) {
    this.command = command;
    this.terminal = terminal;
  }

  /** Tells a hook that is waiting for the command to let the JVM go. */
  public void commandEnded() {
    ended.countDown();
  }

  @Override
  public void run() {
    if (reportPlugin(stacks().filter(EarlyExit::isExiting), "it called System.exit")) {
      // The plugin's own code, 0 say, would claim that every instance was answered.
      Runtime.getRuntime().halt(ExitCode.FAILURE);
    }
    command.interrupt();
    try {
      if (!terminal.isAwaitingInput() && !ended.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
        reportPlugin(stacks(), "it was still running " + GRACE_SECONDS + " s after the interrupt");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean reportPlugin(Stream<StackTraceElement[]> stacks, String what) {
    Optional<String> report =
        stacks.flatMap(stack -> Blame.describe(stack, what).stream()).findFirst();
    // Not through the terminal, whose lock is held while a full pipe blocks the output.
    report.ifPresent(text -> System.err.println("statespace: " + SafeText.lines(text)));
    return report.isPresent();
  }

  private static Stream<StackTraceElement[]> stacks() {
    return Thread.getAllStackTraces().values().stream();
  }

  private static boolean isExiting(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .anyMatch(
            frame ->
                frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit"));
  }
}
