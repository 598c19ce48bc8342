package dev.statespace.cli.internal;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.command.CheckCommand;
import dev.statespace.cli.internal.command.CompareCommand;
import dev.statespace.cli.internal.command.ConfigCommand;
import dev.statespace.cli.internal.command.DistancesCommand;
import dev.statespace.cli.internal.command.ExploreCommand;
import dev.statespace.cli.internal.command.GenerateCommand;
import dev.statespace.cli.internal.command.ListCommand;
import dev.statespace.cli.internal.command.NewCommand;
import dev.statespace.cli.internal.command.ReplayCommand;
import dev.statespace.cli.internal.command.SolveCommand;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Installation;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.wording.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds a command and parses its options. Only the invoked command's model is built. */
public final class Commands {
  static final List<String> NAMES =
      List.of(
          "solve",
          "distances",
          "compare",
          "replay",
          "explore",
          "check",
          "generate",
          "list",
          "config",
          "new");

  private static final List<String> HELP = List.of("--help", "-h", "help");
  private static final List<String> VERSION = List.of("--version", "-V");

  static {
    // Finding these converters by reflection would load java.sql and much of java.time.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
  }

  private Commands() {}

  static int run(Terminal terminal, List<String> arguments) {
    List<String> words = new ArrayList<>(arguments);
    // --debug is the program's own, and may stand before the command too.
    words.remove("--debug");
    if (words.isEmpty()) {
      terminal.note(overview().getUsageMessage(Ansi.OFF).stripTrailing());
      return ExitCode.USAGE;
    }
    String first = words.remove(0);
    if (VERSION.contains(first)) {
      terminal.println("statespace " + Installation.version());
      return ExitCode.OK;
    }
    if (HELP.contains(first)) {
      CommandLine topic = words.isEmpty() ? overview() : model(words.get(0));
      terminal.print(topic.getUsageMessage(Ansi.OFF));
      return ExitCode.OK;
    }
    CommandLine model = model(first);
    try {
      model.parseArgs(words.toArray(new String[0]));
    } catch (ParameterException e) {
      throw new UsageException(explain(e) + "\nSee 'statespace " + first + " --help'.");
    }
    if (model.isUsageHelpRequested()) {
      terminal.print(model.getUsageMessage(Ansi.OFF));
      return ExitCode.OK;
    }
    Subcommand command = model.getCommand();
    return command.run(terminal);
  }

  /** Prints the completion script for bash and zsh. The build puts it in the archive. */
  public static void main(String[] arguments) {
    System.out.print(AutoComplete.bash("statespace", overview()));
  }

  static CommandLine overview() {
    CommandLine model = new CommandLine(new Overview());
    for (String name : NAMES) {
      CommandLine command = model(name);
      command.getCommandSpec().name(name);
      model.addSubcommand(name, command);
    }
    return model;
  }

  static CommandLine model(String name) {
    CommandLine model = new CommandLine(create(name));
    model
        .getCommandSpec()
        .name("statespace " + name)
        .addOption(
            OptionSpec.builder("--debug").description("Show a failure's stack trace.").build())
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this.").build())
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .longOptionsMaxWidth(24);
    // A file's name may begin with @.
    return model.setExpandAtFiles(false);
  }

  private static Subcommand create(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "distances" -> new DistancesCommand();
      case "compare" -> new CompareCommand();
      case "replay" -> new ReplayCommand();
      case "explore" -> new ExploreCommand();
      case "check" -> new CheckCommand();
      case "generate" -> new GenerateCommand();
      case "list" -> new ListCommand();
      case "config" -> new ConfigCommand();
      case "new" -> new NewCommand();
      default -> throw unknownCommand(name);
    };
  }

  private static UsageException unknownCommand(String name) {
    return new UsageException(
        name.startsWith("-")
            ? "expected a command, found '" + name + "'; a command's options go after its name"
            : Suggestions.unknown("command", name, NAMES));
  }

  private static String explain(ParameterException failure) {
    if (failure instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String option = unmatched.getUnmatched().get(0).split("=", -1)[0];
      List<String> known =
          failure.getCommandLine().getCommandSpec().options().stream()
              .map(OptionSpec::longestName)
              .toList();
      return Suggestions.unknown("option", option, known);
    }
    String complaint =
        failure instanceof UnmatchedArgumentException unmatched
            ? "unexpected argument '" + unmatched.getUnmatched().get(0) + "'"
            : String.valueOf(failure.getMessage());
    return complaint + examples(failure.getCommandLine());
  }

  /** The command lines in a command's help, which show the right form at a glance. */
  private static String examples(CommandLine model) {
    return Stream.of(model.getCommandSpec().usageMessage().footer())
        .filter(line -> line.startsWith("  statespace "))
        .collect(Collectors.joining("\n", "\nFor example:\n", ""));
  }
}
