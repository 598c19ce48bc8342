package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.wording.SafeText;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the puzzle's judge expects, and never more than was proven. */
final class AnswerPrinter implements Printer {
  private static final String UNKNOWN = "unknown";

  private final Terminal terminal;
  private final Configured<Puzzle> puzzle;
  private boolean afterList;

  AnswerPrinter(Terminal terminal, Configured<Puzzle> puzzle) {
    this.terminal = terminal;
    this.puzzle = puzzle;
  }

  static String answer(Configured<Puzzle> puzzle, Task task, SearchResult<?> result) {
    Optional<? extends Solution<?>> best = result.best();
    if (best.isPresent()) {
      return puzzle.value().answer(best.get(), puzzle.options());
    }
    if (result instanceof SearchResult.LimitReached<?>) {
      return UNKNOWN;
    }
    if (result instanceof SearchResult.NoneWithinBound<?> none
        && task.mayHaveDearerSolution(none)) {
      return "none within " + task.bounds(none);
    }
    return puzzle.value().noSolution(puzzle.options());
  }

  @Override
  public void result(Task task, SearchResult<?> result) {
    terminal.println(answer(puzzle, task, result));
  }

  @Override
  public void optimalSolutions(Task task, Enumeration solutions) {
    Wanted wanted = solutions.wanted();
    begin(wanted.listed() > 0);
    List<Object> figures = new ArrayList<>();
    if (wanted.count()) {
      solutions.count().ifPresent(figures::add);
    }
    if (wanted.states()) {
      solutions.states().map(List::size).ifPresent(figures::add);
    }
    if (!figures.isEmpty()) {
      figures.forEach(figure -> terminal.println(figure.toString()));
    } else if (solutions.result() instanceof SearchResult.LimitReached<?>) {
      terminal.println(UNKNOWN);
    } else if (!solutions.hasList()) {
      result(task, solutions.result());
    }
    solutions.list((solution, number) -> terminal.println(moves(task, solution)));
  }

  @Override
  public void ranking(Task task, RankedSolutions ranking) {
    begin(true);
    ranking.list(
        (result, number) -> {
          Optional<String> which =
              result.best().map(path -> ranking.isOfGoals() ? task.end(path) : moves(task, path));
          terminal.println(
              answer(puzzle, task, result)
                  + which.map(text -> "\t" + SafeText.line(text)).orElse(""));
        });
  }

  @Override
  public void pathCount(Task task, Optional<BigInteger> count) {
    terminal.println(count.map(BigInteger::toString).orElse(UNKNOWN));
  }

  @Override
  public void closest(Task task, Closest<?> closest) {
    String line = answer(puzzle, task, closest.result());
    if (closest.result().best().isEmpty() && closest.path().isPresent()) {
      Solution<?> path = closest.path().get();
      line +=
          "\t"
              + Wording.closest(closest)
              + ": "
              + SafeText.line(task.end(path))
              + "\t"
              + Wording.nearness(closest)
              + "\t"
              + SafeText.line(moves(task, path));
    }
    terminal.println(line);
  }

  /** An empty line sets a list apart from what follows. */
  private void begin(boolean isList) {
    if (afterList) {
      terminal.println("");
    }
    afterList = isList;
  }

  private static String moves(Task task, Solution<?> solution) {
    return solution.actions().isEmpty()
        ? "(no moves)"
        : task.notation(solution).orElseGet(() -> String.join(", ", solution.actions()));
  }
}
