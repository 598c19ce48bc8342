package dev.statespace.cli.internal;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The model of the whole program, for its help and for shell completion. */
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
public final class Overview {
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

  private Overview() {}

  static CommandLine model() {
    CommandLine model = new CommandLine(new Overview());
    for (String name : Commands.NAMES) {
      CommandLine command = Commands.model(name);
      command.getCommandSpec().name(name);
      model.addSubcommand(name, command);
    }
    return model;
  }

  /** Prints the completion script for bash and zsh. The build puts it in the archive. */
  public static void main(String[] arguments) {
    System.out.print(AutoComplete.bash("statespace", model()));
  }
}
