package dev.statespace.cli.command;

import dev.statespace.UsageException;
import dev.statespace.cli.shell.CommonOptions;
import dev.statespace.cli.shell.Subcommand;
import dev.statespace.cli.shell.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code statespace explore}. */
@Command(description = "Count the whole reachable space, layer by layer.")
public final class ExploreCommand implements Subcommand {
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    throw new UsageException("explore is not available yet");
  }
}
