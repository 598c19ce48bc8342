package dev.statespace.cli;

import dev.statespace.cli.internal.Cli;

/** The {@code statespace} program. */
public final class Main {
  private Main() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] arguments) {
    Cli.runAndExit(arguments);
  }
}
