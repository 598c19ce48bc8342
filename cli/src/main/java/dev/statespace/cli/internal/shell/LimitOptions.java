package dev.statespace.cli.internal.shell;

import dev.statespace.config.SearchOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits on a search. */
public final class LimitOptions {
  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Stop each search after this long, such as 500ms, 10s or 2m.")
  private @Nullable String timeout;

  @Option(
      names = "--max-expansions",
      paramLabel = "N",
      description = "Stop each search after expanding N states.")
  private @Nullable String maxExpansions;

  @Option(
      names = "--max-memory",
      paramLabel = "SIZE",
      description = "Bytes in the search's own structures, such as 64m or 2g.")
  private @Nullable String maxMemory;

  @Option(
      names = "--max-cost",
      paramLabel = "N",
      description = "Look only for solutions that cost at most N.")
  private @Nullable String maxCost;

  /** The limits that were given. */
  public SearchOptions given() {
    SearchOptions given = Flags.add(SearchOptions.none(), "timeout", timeout);
    given = Flags.add(given, "max-expansions", maxExpansions);
    given = Flags.add(given, "max-memory", maxMemory);
    return Flags.add(given, "max-cost", maxCost);
  }
}
