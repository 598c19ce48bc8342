package dev.statespace.cli.internal.command;

import dev.statespace.cli.internal.shell.CommonOptions;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.cli.internal.solve.SolveRun;
import dev.statespace.cli.internal.solve.Wanted;
import dev.statespace.config.SearchOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code statespace solve}. */
@Command(
    description = "Print one answer for each instance.",
    footer = {
      "",
      "Examples ('statespace list' shows the names):",
      "  statespace solve PUZZLE input.txt",
      "  statespace solve PUZZLE input.txt --strategy STRATEGY --format steps",
      "  statespace solve PUZZLE a.txt b.txt --timeout 10s --format json",
      "  statespace solve PUZZLE input.txt --best 5 --max-moves 20",
      "  statespace solve river --plugin River.java --count < input.txt"
    })
public final class SolveCommand implements Subcommand {
  @Mixin PuzzleArgument puzzleArgument = new PuzzleArgument();

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "The input. With none, or for -, standard input.")
  List<String> files = new ArrayList<>();

  @Mixin SearchFlags search = new SearchFlags();

  @Mixin QuestionFlags question = new QuestionFlags();
  @Mixin CommonOptions common = new CommonOptions();

  @Override
  public int run(Terminal terminal) {
    SearchOptions flags = search.given();
    Wanted wanted = question.given();
    return new SolveRun(terminal, common.open(terminal), puzzleArgument.label, flags, wanted)
        .solve(files);
  }
}
