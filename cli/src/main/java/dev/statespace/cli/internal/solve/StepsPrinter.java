package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.OnGrid;
import dev.statespace.Pictured;
import dev.statespace.Problem;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.settings.Units;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The path, on the board or state by state, and then how it was found. */
final class StepsPrinter implements Printer {
  private static final int LABEL_WIDTH = 11;
  private static final int NOTABLE_SETUP_MILLIS = 20;

  private final Terminal terminal;
  private final Configured<Puzzle> puzzle;
  private boolean first = true;

  StepsPrinter(Terminal terminal, Configured<Puzzle> puzzle) {
    this.terminal = terminal;
    this.puzzle = puzzle;
  }

  @Override
  public void result(Task task, SearchResult<?> result) {
    heading(task);
    if (result.best().isPresent()) {
      path(task, result.best().get());
    } else if (result instanceof SearchResult.LimitReached<?> stopped) {
      closestSoFar(task, stopped);
    }
    summary(task, result);
  }

  @Override
  public void optimalSolutions(Task task, Enumeration solutions) {
    heading(task);
    solutions.list(
        (solution, number) -> {
          terminal.println("Solution " + number);
          path(task, solution);
        });
    Wanted wanted = solutions.wanted();
    Optional<List<? extends State>> states =
        wanted.states() ? solutions.states() : Optional.empty();
    states.filter(all -> !all.isEmpty()).ifPresent(all -> states(task, all));
    summary(task, solutions.result());
    if (wanted.count() || wanted.listed() > 0) {
      fact("Solutions", solutions.count().map(count -> count + " optimal").orElse("unknown"));
    }
    if (wanted.states()) {
      fact("States", states.map(all -> all.size() + " on some optimal solution").orElse("unknown"));
    }
  }

  @Override
  public void ranking(Task task, RankedSolutions ranking) {
    heading(task);
    ranking.list(
        (result, number) -> {
          if (result.best().isPresent()) {
            Solution<?> path = result.best().get();
            String which =
                ranking.isOfGoals()
                    ? "Goal " + number + " (" + task.end(path) + ")"
                    : "Solution " + number;
            terminal.println(which + ": " + Wording.worth(task, path));
            path(task, path);
          }
        });
    fact("Outcome", ranking.outcome(task));
    work(task, ranking.last().statistics());
  }

  @Override
  public void pathCount(Task task, Optional<BigInteger> count) {
    heading(task);
    fact("Paths", count.map(BigInteger::toString).orElse("unknown"));
  }

  @Override
  public void closest(Task task, Closest<?> closest) {
    heading(task);
    closest.path().ifPresent(path -> path(task, path));
    summary(task, closest.result());
    if (closest.result().best().isEmpty() && closest.path().isPresent()) {
      fact(
          "Path",
          "to the "
              + Wording.closest(closest)
              + ", "
              + task.end(closest.path().get())
              + ": "
              + Wording.nearness(closest));
    }
  }

  @SuppressWarnings("unchecked") // They are this task's states.
  private <S extends State> void states(Task task, List<? extends State> all) {
    Problem<S> problem = task.problem();
    List<S> states = (List<S>) all;
    if (problem instanceof OnGrid<S> board) {
      terminal.println(new PathPicture<>(board).mark(states));
      return;
    }
    for (int i = 0; i < states.size(); i++) {
      state("State " + (i + 1), problem.draw(states.get(i)));
    }
    terminal.println("");
  }

  private void heading(Task task) {
    terminal.println((first ? "" : "\n") + "== " + puzzle.label() + ", " + task.name() + "\n");
    first = false;
  }

  private <S extends State> void path(Task task, Solution<S> solution) {
    Problem<S> problem = task.problem();
    if (problem instanceof OnGrid<S> board) {
      terminal.println(new PathPicture<>(board).draw(solution.states()));
      fact("Moves", runs(solution.actions()));
    } else {
      state("Start", problem.draw(solution.states().get(0)));
      for (int i = 1; i < solution.states().size(); i++) {
        state(
            i + ". " + solution.actions().get(i - 1),
            afterMove(problem, solution.states().get(i - 1), solution.states().get(i)));
      }
    }
    task.notation(solution).ifPresent(notation -> fact("Notation", notation));
    terminal.println("");
  }

  /** A picture is made for a page, so it replaces the drawing only where the move adds to it. */
  private static <S extends State> String afterMove(Problem<S> problem, S previous, S state) {
    if (problem instanceof Pictured<S> pictured) {
      String moved = pictured.picture(previous, state);
      if (!moved.equals(pictured.picture(null, state))) {
        return moved;
      }
    }
    return problem.draw(state);
  }

  private <S extends State> void closestSoFar(Task task, SearchResult.LimitReached<S> stopped) {
    Problem<S> problem = task.problem();
    if (stopped.closest().isPresent()) {
      state("Closest to a goal", problem.draw(stopped.closest().get()));
      terminal.println("");
    }
  }

  private void state(String caption, String picture) {
    String drawn = picture.stripTrailing();
    terminal.print(caption + (drawn.contains("\n") ? "\n" + drawn.indent(4) : ": " + drawn + "\n"));
  }

  private void summary(Task task, SearchResult<?> result) {
    fact("Answer", AnswerPrinter.answer(puzzle, task, result));
    fact("Outcome", Wording.outcome(task, result));
    work(task, result.statistics());
  }

  private void work(Task task, Statistics work) {
    fact(
        "Strategy",
        work.strategy() + (work.reason().isEmpty() ? "" : ", chosen by auto: " + work.reason()));
    if (!task.maximizes()) {
      fact("Heuristic", task.heuristic().label());
    }
    fact("Work", Wording.work(work));
    String setup =
        work.setup().toMillis() < NOTABLE_SETUP_MILLIS
            ? ""
            : ", and " + Units.describe(work.setup()) + " for shared tables";
    fact("Time", Units.describe(work.time()) + setup);
  }

  private void fact(String label, String text) {
    terminal.println(label + ":" + " ".repeat(LABEL_WIDTH - label.length()) + text);
  }

  /** The moves, with each run of one move folded: {@code right x3, down}. */
  private static String runs(List<String> actions) {
    StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
    int start = 0;
    for (int end = 1; end <= actions.size(); end++) {
      if (end == actions.size() || !actions.get(end).equals(actions.get(start))) {
        text.add(actions.get(start) + (end - start > 1 ? " x" + (end - start) : ""));
        start = end;
      }
    }
    return text.toString();
  }
}
