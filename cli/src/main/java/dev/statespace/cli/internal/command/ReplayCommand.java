package dev.statespace.cli.internal.command;

import dev.statespace.Batch;
import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.LimitOptions;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.loading.Instances;
import dev.statespace.lab.replay.Recording;
import dev.statespace.lab.replay.Replay;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace replay}. */
@Command(
    description = "Write a page that animates searches side by side.",
    footer = {
      "",
      "Unless a timeout is given, each search stops after a minute.",
      "",
      "Examples ('statespace list' shows the names):",
      "  statespace replay PUZZLE input.txt --strategy A --strategy B --out page.html",
      "  statespace replay PUZZLE levels.txt --instance 3 --out page.html"
    })
public final class ReplayCommand implements Subcommand {
  /** One hopeless strategy should not keep the others' page from being written. */
  private static final SearchOptions DEFAULTS = SearchOptions.none().with("timeout", "60s");

  @Mixin PuzzleArgument puzzleArgument = new PuzzleArgument();

  @Parameters(index = "1", paramLabel = "FILE", description = "The input; - is standard input.")
  String file = "";

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description = "A strategy to show; up to four. Default: auto.")
  List<String> strategies = new ArrayList<>();

  @Option(
      names = "--heuristic",
      paramLabel = "NAME",
      description = "One for all the strategies, or one for each. Default: the puzzle's choice.")
  List<String> heuristics = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "PAGE.html",
      required = true,
      description = "The page to write; - is standard output.")
  String out = "";

  @Option(
      names = "--instance",
      paramLabel = "N",
      description = "Which of the file's instances to show, from 1. Default: the first.")
  @Nullable Integer instanceNumber;

  @Option(
      names = "--max-events",
      paramLabel = "N",
      description = "Cut each recording here. Default: 1000000 on a board, 50000 elsewhere.")
  @Nullable Integer maxEvents;

  @Mixin LimitOptions limits = new LimitOptions();

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    Session session = common.open(terminal);
    Configured<Puzzle> puzzle = session.puzzle(puzzleArgument.label);
    SearchOptions options = session.options(puzzle.value(), limits.given()).orElse(DEFAULTS);
    session.endIfStuck(options);
    Lineup lineup =
        new Lineup(terminal, session.catalog(), puzzle.value(), options, strategies, heuristics);
    PageFile page = new PageFile(terminal, out, file);

    Input input = terminal.read(file);
    List<Instance> instances = Instances.read(puzzle, input);
    int number = choose(instances.size(), input.name(), terminal);
    Instance instance = instances.get(number - 1);
    String title =
        puzzle.label()
            + (file.equals("-") ? "" : " · " + terminal.path(file).getFileName())
            + (instances.size() > 1 ? " #" + number : "")
            + (instance.title().isEmpty() ? "" : " · " + instance.title());

    Recording recording;
    try (Batch batch = new Batch(1, Session.threads(options))) {
      batch.onProgress(terminal::progress);
      recording = record(instance.problem(), title, lineup, batch);
    }
    if (Thread.currentThread().isInterrupted()) {
      terminal.note("statespace: interrupted; no page was written");
      return ExitCode.INTERRUPTED;
    }
    recording.runs().forEach(run -> terminal.note(summary(run)));
    page.write(recording);
    boolean limited =
        recording.runs().stream()
            .anyMatch(run -> run.result() instanceof SearchResult.LimitReached<?>);
    return limited ? ExitCode.LIMIT : ExitCode.OK;
  }

  private int choose(int count, String input, Terminal terminal) {
    if (count == 0) {
      throw new UsageException(input + " holds no instance");
    }
    if (instanceNumber == null) {
      if (count > 1) {
        terminal.note(
            input
                + " holds "
                + count
                + " instances; showing the first (--instance N picks another)");
      }
      return 1;
    }
    if (instanceNumber < 1 || instanceNumber > count) {
      throw new UsageException(
          "--instance: expected a number from 1 to %s for %s, found %s"
              .formatted(count, input, instanceNumber));
    }
    return instanceNumber;
  }

  private <S extends State> Recording record(
      Problem<S> problem, String title, Lineup lineup, Batch batch) {
    Replay<S> replay = Replay.of(problem).titled(title);
    if (maxEvents != null) {
      replay = replay.maxEvents(maxEvents);
    }
    return lineup.addTo(replay, problem, batch).record();
  }

  private static String summary(Recording.Run run) {
    long expanded = run.result().statistics().expanded();
    return String.format(Locale.ROOT, "%s: %s; %,d expanded", run.name(), run.summary(), expanded)
        + (run.cut() ? String.format(Locale.ROOT, "; replay cut at %,d events", run.events()) : "");
  }
}
