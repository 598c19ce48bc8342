package dev.statespace.cli.internal.command;

import dev.statespace.cli.internal.explore.Request;
import dev.statespace.cli.internal.explore.Survey;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.LimitOptions;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.settings.Units;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace explore}. */
@Command(
    description = "Count the whole reachable space, layer by layer.",
    footer = {
      "",
      "Depth counts moves. Where every move costs 1, --max-cost is --max-depth.",
      "",
      "Examples ('statespace list' shows the names):",
      "  statespace explore PUZZLE",
      "  statespace explore PUZZLE input.txt --dead-ends --graph space.dot",
      "  statespace explore PUZZLE --work-dir layers --max-memory 256m",
      "  statespace explore PUZZLE --spark 'local[2]' --format json"
    })
public final class ExploreCommand implements Subcommand {
  private static final int USUAL_FARTHEST = 3;
  private static final int MOST_FARTHEST = 10_000;

  @Mixin PuzzleArgument puzzleArgument = new PuzzleArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The starts; - is standard input. With none, go backward from the goal.")
  @Nullable String file;

  @Option(
      names = "--dead-ends",
      description = "Count the states from which no goal can be reached.")
  boolean deadEnds;

  @Option(
      names = "--farthest",
      paramLabel = "N",
      description = "Show N of the farthest states. Default: 3.")
  @Nullable String farthest;

  @Option(
      names = "--graph",
      paramLabel = "FILE",
      description = "Write a small space as a .dot, .graphml or .json file.")
  @Nullable String graph;

  @Option(
      names = "--work-dir",
      paramLabel = "DIR",
      description = "Keep the layers in this folder, and resume from those that it holds.")
  @Nullable String workDir;

  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      description = "Run on Spark: local[N], a master's URL, or submit under spark-submit.")
  @Nullable String spark;

  @Mixin ReportFormat format = new ReportFormat();

  @Option(names = "--max-depth", paramLabel = "N", description = "Stop at this depth.")
  @Nullable String maxDepth;

  @Mixin LimitOptions limits = new LimitOptions();

  @Option(names = "--threads", paramLabel = "N", description = "Default: every core.")
  @Nullable String threads;

  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    SearchOptions flags = Flags.add(limits.given(), "threads", threads);
    Session session = common.open(terminal);
    Configured<Puzzle> chosen = session.puzzle(puzzleArgument.label);
    SearchOptions options = session.options(chosen.value(), flags);
    session.endIfStuck(options);
    int shown = count("farthest", farthest, USUAL_FARTHEST, MOST_FARTHEST);
    int depth = count("max-depth", maxDepth, Integer.MAX_VALUE, Integer.MAX_VALUE);
    int deepest = (int) Math.min(depth, flags.maxCost().orElse(Double.POSITIVE_INFINITY));
    Request request =
        new Request(
            chosen,
            session.plugins(),
            file == null ? null : terminal.read(file),
            new Request.Extent(deadEnds, shown, deepest, options),
            workDir == null ? null : terminal.path(workDir),
            flags.maxCost().isPresent(),
            graph == null ? null : terminal.path(graph),
            spark,
            format.isJson(options));
    return new Survey(terminal, request).run();
  }

  private static int count(String flag, @Nullable String text, int otherwise, int most) {
    return Flags.read(flag, text, given -> (int) Units.count(given, 0, most), otherwise);
  }
}
