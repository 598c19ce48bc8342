package dev.statespace.cli.internal;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The help and the options of the whole program. */
@Command(
    name = "statespace",
    customSynopsis = "statespace COMMAND [ARGUMENT]...",
    description = "Write a puzzle's rules once, and solve it with any strategy.%n",
    commandListHeading = "%nCommands:%n",
    footer = {
      "",
      "Examples:",
      "  statespace list                        what there is to choose from",
      "  statespace new river                   a working puzzle, in River.java",
      "  statespace generate river --plugin River.java > input.txt",
      "  statespace solve river input.txt --plugin River.java --format steps",
      "  statespace compare                     the strategies, side by side",
      "  statespace solve --help                one command's options",
      "",
      "Exit codes: 0 answered, 1 fault found, 2 bad usage or input, 3 limit reached,",
      "70 a plugin or the program failed, 130 interrupted."
    })
final class Overview {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;
}
