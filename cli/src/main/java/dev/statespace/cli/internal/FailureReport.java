package dev.statespace.cli.internal;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.OutputFailed;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.loading.Blame;
import dev.statespace.internal.settings.Units;
import dev.statespace.text.InputException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Gives each kind of failure its message and its exit code. */
final class FailureReport {
  private FailureReport() {}

  static int report(Throwable failure, Terminal terminal, List<String> words) {
    boolean debug = words.contains("--debug");
    int code = explain(failure, terminal, debug);
    if (failure instanceof InputException refusal) {
      AmendedCommand.of(words, terminal.inUse(), refusal.missingOptions())
          .ifPresent(command -> terminal.note("For example:\n  " + command));
    }
    if (debug) {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      terminal.note(trace.toString().stripTrailing());
    }
    return code;
  }

  private static int explain(Throwable failure, Terminal terminal, boolean debug) {
    if (Thread.currentThread().isInterrupted() || is(InterruptedException.class, failure)) {
      terminal.note("statespace: interrupted");
      return ExitCode.INTERRUPTED;
    }
    if (failure instanceof OutputFailed output) {
      if (output.isClosedPipe()) {
        return ExitCode.CLOSED_PIPE;
      }
      terminal.note("statespace: cannot write the output: " + failure.getMessage());
      return ExitCode.FAILURE;
    }
    if (is(OutOfMemoryError.class, failure)) {
      terminal.note(
          "statespace: the Java heap of "
              + Units.describeBytes(Runtime.getRuntime().maxMemory())
              + " is full; set a larger one, such as STATESPACE_JAVA_OPTS=-Xmx8g");
      return ExitCode.LIMIT;
    }
    if (failure instanceof UsageException || failure instanceof InputException) {
      terminal.note("statespace: " + failure.getMessage());
      return ExitCode.USAGE;
    }
    if (failure instanceof UncheckedIOException io && !Blame.passesThroughPlugin(failure)) {
      // Without a message of its own, it would show only its cause's class and reason.
      boolean bare = String.valueOf(io.getCause()).equals(io.getMessage());
      terminal.note(
          "statespace: " + (bare ? "cannot read or write a file: " : "") + io.getMessage());
      return ExitCode.FAILURE;
    }
    terminal.note("statespace: " + Blame.describe(failure, terminal.inUse()));
    if (!debug) {
      terminal.note("Add --debug for the stack trace.");
    }
    return ExitCode.FAILURE;
  }

  private static boolean is(Class<? extends Throwable> kind, Throwable failure) {
    return kind.isInstance(failure) || kind.isInstance(failure.getCause());
  }
}
