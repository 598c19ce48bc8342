package dev.statespace.cli.command;

import dev.statespace.UsageException;
import dev.statespace.cli.shell.CommonOptions;
import dev.statespace.cli.shell.Subcommand;
import dev.statespace.cli.shell.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code statespace replay}. */
@Command(description = "Write a page that animates searches side by side.")
public final class ReplayCommand implements Subcommand {
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    throw new UsageException("replay is not available yet");
  }
}
