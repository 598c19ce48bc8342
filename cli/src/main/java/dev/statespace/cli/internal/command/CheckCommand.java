package dev.statespace.cli.internal.command;

import dev.statespace.check.CheckReport;
import dev.statespace.check.Checker;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.settings.Units;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace check}. */
@Command(
    description = "Find the faults in a plugin.",
    footer = {
      "",
      "It exits with 1 if it finds a fault. Examples:",
      "  statespace check river --plugin River.java",
      "  statespace check PUZZLE input.txt --budget 1m --heuristic HEURISTIC"
    })
public final class CheckCommand implements Subcommand {
  @Mixin PuzzleArgument puzzleArgument = new PuzzleArgument();

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "The instances to check. Default: the puzzle's examples and generator.")
  List<String> files = new ArrayList<>();

  @Option(
      names = {"--budget", "--timeout"},
      paramLabel = "TIME",
      description = "About how long the whole check may take. Default: 10s.")
  @Nullable String budget;

  @Option(
      names = "--heuristic",
      paramLabel = "NAME",
      description = "Check this heuristic, however slow to build; repeatable. Default: all.")
  List<String> heuristics = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the generated instances and the samples. Default: 1.")
  long seed = 1;

  @Mixin ReportFormat format = new ReportFormat();

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    Duration time = Flags.read("budget", budget, Units::duration, Duration.ofSeconds(10));
    Session session = common.open(terminal);
    Configured<Puzzle> chosen = session.puzzle(puzzleArgument.label);
    boolean json = format.isJson(session.options(chosen.value(), SearchOptions.none()));
    Checker checker =
        Checker.of(chosen.value())
            .options(chosen.options().toString())
            .in(session.catalog())
            .heuristics(heuristics.toArray(String[]::new))
            .inputs(files.stream().map(terminal::read).toArray(Input[]::new))
            .seed(seed)
            .within(time);
    terminal.progress("checking " + chosen.label() + " for up to " + Units.describe(time));
    CheckReport report = checker.run();
    boolean interrupted = Thread.currentThread().isInterrupted();
    if (interrupted && report.passed()) {
      return ExitCode.INTERRUPTED; // A check that was cut short has not been passed.
    }
    if (json) {
      terminal.printJson(CheckFields.of(chosen.label(), report));
    } else {
      terminal.print(report.toString());
    }
    return report.passed() ? ExitCode.OK : ExitCode.FAULT;
  }
}
