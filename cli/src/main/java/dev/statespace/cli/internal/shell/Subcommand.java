package dev.statespace.cli.internal.shell;

/** A command whose options picocli has filled in. What it throws is reported for it. */
public interface Subcommand {
  /** Does the work, and returns an {@link ExitCode}. */
  int run(Terminal terminal);
}
