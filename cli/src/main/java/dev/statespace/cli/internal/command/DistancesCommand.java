package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.LimitOptions;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.cli.internal.solve.DistanceTable;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.loading.Instances;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code statespace distances}. */
@Command(
    description = "List every reachable state with its cost, cheapest first.",
    footer = {
      "",
      "Examples:",
      "  statespace distances PUZZLE input.txt > distances.csv",
      "  statespace distances PUZZLE input.txt --max-cost 12 --format json"
    })
public final class DistancesCommand implements Subcommand {
  @Mixin PuzzleArgument puzzleArgument = new PuzzleArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input. With none, or for -, standard input.")
  String file = "-";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {
        "csv: state,cost (default).",
        "text: for a person.",
        "json: one object a line."
      })
  @Nullable String format;

  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin MoveLimit moves = new MoveLimit();
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    OptionalInt maxMoves = moves.given();
    Session session = common.open(terminal);
    Configured<Puzzle> named = session.puzzle(puzzleArgument.label);
    SearchOptions options = session.options(named.value(), limits.given());
    DistanceTable.Format chosen = format(options);
    session.endIfStuck(options);
    Configured<Puzzle> puzzle =
        new Configured<>(named.value(), named.value().withoutGoal(named.options()));
    Input input = terminal.read(file);
    List<Instance> instances = Instances.read(puzzle, input);
    if (instances.isEmpty()) {
      terminal.warn(input.name() + " holds no instance");
    }
    return new DistanceTable(terminal, chosen, options, maxMoves).print(input.name(), instances);
  }

  private DistanceTable.Format format(SearchOptions options) {
    boolean configuredJson = options.format().equals(Optional.of("json"));
    return switch (format != null ? format : configuredJson ? "json" : "csv") {
      case "csv" -> DistanceTable.Format.CSV;
      case "json" -> DistanceTable.Format.JSON;
      case "text", "answer", "steps" -> DistanceTable.Format.TEXT;
      default ->
          throw new UsageException("--format: expected csv, text or json, found '" + format + "'");
    };
  }
}
