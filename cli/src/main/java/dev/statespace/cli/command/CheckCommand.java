package dev.statespace.cli.command;

import dev.statespace.UsageException;
import dev.statespace.cli.shell.CommonOptions;
import dev.statespace.cli.shell.Subcommand;
import dev.statespace.cli.shell.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code statespace check}. */
@Command(description = "Find the faults in a plugin.")
public final class CheckCommand implements Subcommand {
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    throw new UsageException("check is not available yet");
  }
}
