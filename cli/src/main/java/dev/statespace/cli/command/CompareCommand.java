package dev.statespace.cli.command;

import dev.statespace.UsageException;
import dev.statespace.cli.shell.CommonOptions;
import dev.statespace.cli.shell.Subcommand;
import dev.statespace.cli.shell.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code statespace compare}. */
@Command(description = "Compare strategies across puzzles.")
public final class CompareCommand implements Subcommand {
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    throw new UsageException("compare is not available yet");
  }
}
