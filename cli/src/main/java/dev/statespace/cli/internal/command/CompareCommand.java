package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.LimitOptions;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.Choices;
import dev.statespace.lab.Comparison;
import dev.statespace.lab.ComparisonListener;
import dev.statespace.lab.Experiment;
import dev.statespace.lab.Report;
import dev.statespace.lab.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace compare}. */
@Command(
    description = "Compare strategies across puzzles.",
    footer = {
      "",
      "Examples:",
      "  statespace compare --out results",
      "  statespace compare --puzzle PUZZLE --input FILE --strategy A --strategy B",
      "  statespace compare experiment.toml --out results"
    })
public final class CompareCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "EXPERIMENT.toml",
      description = "Puzzles, inputs, generated instances and settings. A flag beats the file.")
  @Nullable String experimentFile;

  @Mixin SubjectOptions subjects = new SubjectOptions();

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description =
          "A strategy, with any options, or a sweep such as wastar:weight=1..3:0.5; repeatable."
              + " Default: all, for a named puzzle.")
  List<String> strategies = new ArrayList<>();

  @Option(
      names = "--heuristic",
      paramLabel = "NAME",
      description = "A heuristic to pair with each; repeatable. Default: the puzzle's choice.")
  List<String> heuristics = new ArrayList<>();

  @Option(
      names = "--instances",
      paramLabel = "RANGES",
      description = "Only these of each puzzle's instances, as in 1..10,15.")
  @Nullable String instances;

  @Option(names = "--sample", paramLabel = "N", description = "Only so many, drawn at random.")
  @Nullable String sample;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of that draw. Default: 1.")
  @Nullable String seed;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Keep results and write reports here. The same command resumes.")
  @Nullable String out;

  @Mixin LimitOptions limits = new LimitOptions();

  @Option(names = "--threads", paramLabel = "N", description = "Threads a search. Default: 1.")
  @Nullable String threads;

  @Option(names = "--repeats", paramLabel = "N", description = "Timed runs a cell. Default: 3.")
  @Nullable String repeats;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "Untimed searching in each new worker JVM. Default: 500ms.")
  @Nullable String warmup;

  @Option(names = "--heap", paramLabel = "SIZE", description = "The heap of each worker JVM.")
  @Nullable String heap;

  @Mixin ReportFormat format = new ReportFormat();

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    try {
      return compare(terminal);
    } catch (InterruptedException e) {
      terminal.note("statespace: interrupted" + (out == null ? "" : "; the same command resumes"));
      return ExitCode.INTERRUPTED;
    }
  }

  private int compare(Terminal terminal) throws InterruptedException {
    Session session = common.openPartly(terminal);
    refusePuzzleAsFile(terminal, session);
    Progress progress =
        new Progress(terminal, format.isJson(session.configured(SearchOptions.none()).options()));
    Comparison comparison =
        Comparison.of(experiment(terminal, session.plugins().paths()))
            .limitedBy(session.configuration())
            .watchedBy(progress);
    Report report = (out == null ? comparison : comparison.keptIn(terminal.path(out))).run();
    if (progress.json) {
      report.errors().forEach(error -> terminal.note("failed: " + error));
      report.disputes().forEach(dispute -> terminal.note("disputed: " + dispute));
    } else {
      if (out != null) {
        if (progress.resumed > 0) {
          terminal.note(
              progress.resumed + " of " + report.results().size() + " cells were resumed");
        }
        terminal.note("the reports are in " + out);
      }
      terminal.print(report.text());
    }
    if (!report.disputes().isEmpty()) {
      return ExitCode.FAULT;
    }
    return report.errors().isEmpty() ? ExitCode.OK : ExitCode.FAILURE;
  }

  /** The other commands take the puzzle first, so it is an easy slip here. */
  private void refusePuzzleAsFile(Terminal terminal, Session session) {
    if (experimentFile != null
        && session.hasPuzzle(experimentFile)
        && !Files.isRegularFile(terminal.path(experimentFile))) {
      throw new UsageException(
          "expected an experiment file; for the puzzle, write --puzzle " + experimentFile);
    }
  }

  private Experiment experiment(Terminal terminal, List<Path> plugins) {
    Choices choices = new Choices(strategies, heuristics, Map.of());
    for (String key : SearchOptions.KEYS) {
      choices = with(choices, key, limits.given().text(key).orElse(null));
    }
    choices = with(choices, "threads", threads);
    choices = with(choices, "repeats", repeats);
    choices = with(choices, "warmup", warmup);
    choices = with(choices, "heap", heap);
    choices = with(choices, "instances", instances);
    choices = with(choices, "sample", sample);
    choices = with(choices, "seed", seed);
    Experiment flags = new Experiment(subjects.read(terminal), choices, plugins);
    return experimentFile == null
        ? flags
        : Experiment.read(terminal.read(experimentFile), plugins).overriddenBy(flags);
  }

  private static Choices with(Choices choices, String key, @Nullable String text) {
    return Flags.read(key, text, given -> choices.with(key, given), choices);
  }

  /** Shows how far the comparison is, and prints each result if JSON was asked for. */
  private static final class Progress implements ComparisonListener {
    private final Terminal terminal;
    private final boolean json;
    private int resumed;

    Progress(Terminal terminal, boolean json) {
      this.terminal = terminal;
      this.json = json;
    }

    @Override
    public void working(int done, int total, String activity) {
      terminal.progress("[" + done + "/" + total + "] " + activity);
    }

    @Override
    public void finished(Result result, boolean wasResumed) {
      resumed += wasResumed ? 1 : 0;
      if (json) {
        terminal.println(result.json());
      }
    }

    @Override
    public void notice(String message) {
      terminal.warn(message);
    }
  }
}
