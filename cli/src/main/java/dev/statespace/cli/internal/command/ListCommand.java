package dev.statespace.cli.internal.command;

import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code statespace list}. */
@Command(
    description = "Show the puzzles, strategies, heuristics and their options.",
    footer = {"", "Examples:", "  statespace list", "  statespace list river --plugin River.java"})
public final class ListCommand implements Subcommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "A puzzle, a strategy or a heuristic to show in full.")
  @Nullable String name;

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    CatalogListing listing = new CatalogListing(common.open(terminal).catalog());
    terminal.print(name == null ? listing.everything() : listing.about(name));
    return ExitCode.OK;
  }
}
