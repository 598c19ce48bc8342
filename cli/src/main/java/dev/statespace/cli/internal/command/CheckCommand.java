package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.check.CheckReport;
import dev.statespace.check.Checker;
import dev.statespace.check.Coverage;
import dev.statespace.check.Finding;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.config.Units;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  @Parameters(
      index = "0",
      paramLabel = "PUZZLE",
      description = "A name, or name:key=value,key=value.")
  String puzzle = "";

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "The instances to check. Default: the puzzle's examples and generator.")
  List<String> files = new ArrayList<>();

  @Option(
      names = {"--budget", "--timeout"},
      paramLabel = "TIME",
      description = "About how long the whole check may take. Default: 10s.")
  String budget = "10s";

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

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "json: the report as one object. Default: for a person.")
  @Nullable String format;

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    Duration time = budget();
    SearchOptions flags = Flags.add(SearchOptions.none(), "format", format);
    Session session = common.open(terminal);
    Configured<Puzzle> chosen = session.puzzle(puzzle);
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
    if (session.options(chosen.value(), flags).format().orElse("").equals("json")) {
      terminal.printJson(fields(chosen.label(), report));
    } else {
      terminal.print(report.toString());
    }
    return report.passed() ? ExitCode.OK : ExitCode.FAULT;
  }

  private Duration budget() {
    try {
      return Units.duration(budget);
    } catch (UsageException e) {
      throw new UsageException("--budget: " + e.getMessage());
    }
  }

  private static Map<String, Object> fields(String puzzle, CheckReport report) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("puzzle", puzzle);
    fields.put("passed", report.passed());
    fields.put("checks", report.checks().stream().map(CheckCommand::word).toList());
    fields.put("findings", report.findings().stream().map(CheckCommand::fields).toList());
    fields.put("coverage", report.coverage().stream().map(CheckCommand::fields).toList());
    fields.put("notes", report.notes());
    return fields;
  }

  private static Map<String, Object> fields(Finding finding) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("check", word(finding.check()));
    fields.put("instance", finding.instance());
    fields.put("summary", finding.summary());
    fields.put("evidence", finding.evidence());
    fields.put("remedy", finding.remedy());
    return fields;
  }

  private static Map<String, Object> fields(Coverage coverage) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("instance", coverage.instance());
    fields.put("extent", word(coverage.extent()));
    fields.put("states", coverage.states());
    fields.put("goalFound", coverage.goalFound());
    return fields;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
