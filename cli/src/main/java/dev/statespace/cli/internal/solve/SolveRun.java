package dev.statespace.cli.internal.solve;

import dev.statespace.Batch;
import dev.statespace.Closest;
import dev.statespace.LimitException;
import dev.statespace.ProblemException;
import dev.statespace.Promise;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.ConfiguredSearch;
import dev.statespace.config.SearchOptions;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Reads every input, solves its instances in one batch, and prints their results in order. */
public final class SolveRun {
  private final Terminal terminal;
  private final ConfiguredSearch configured;
  private final SearchOptions options;
  private final SearchStrategy strategy;
  private final Printer printer;
  private final Tasks all;
  private final Wanted wanted;

  /** Looks up every name, so that a slip is reported before any input is awaited. */
  public SolveRun(
      Terminal terminal, Session session, String puzzleLabel, SearchOptions flags, Wanted wanted) {
    this.wanted = wanted;
    this.terminal = terminal;
    Configured<Puzzle> puzzle = session.puzzle(puzzleLabel);
    configured = session.configured(flags).forPuzzle(puzzle.value().name());
    options = configured.options();
    strategy = configured.strategy();
    terminal.using(strategy);
    if (flags.text("strategy").isPresent()) {
      refuseStrategyThatWouldBeIgnored();
    }
    Optional<Configured<HeuristicFactory>> heuristic =
        options.heuristic(session.catalog(), puzzle.value());
    if (heuristic.isPresent()) {
      terminal.using(heuristic.get().value());
    }
    printer = printerFor(options.format().orElse("answer"), terminal, puzzle);
    all = new Tasks(puzzle, session.catalog(), options, wanted);
    session.endIfStuck(options);
  }

  /** Returns the exit code. With no files it reads standard input. */
  public int solve(List<String> files) {
    all.read(terminal, files);
    Commentary commentary =
        new Commentary(terminal, all.count(), strategy, options.text("strategy").isPresent());
    try (Batch batch = new Batch(all.count(), Session.threads(options))) {
      if (terminal.isInteractive()) {
        batch.onProgress(terminal::progress);
      }
      // No lambdas here: linking the first one is a visible share of a short run.
      all.forEachChunk(
          new Consumer<>() {
            @Override
            public void accept(List<Task> tasks) {
              if (wanted.question() == Wanted.Question.ONE_SOLUTION) {
                solveEach(tasks, batch, commentary);
              } else {
                askEach(tasks, batch, commentary);
              }
            }
          });
    }
    return commentary.exitCode();
  }

  private void solveEach(List<Task> tasks, Batch batch, Commentary commentary) {
    List<Search<?>> searches = new ArrayList<>();
    for (Task task : tasks) {
      searches.add(commentary.during(task, search(task)));
    }
    batch.runAll(
        searches,
        new ObjIntConsumer<>() {
          @Override
          public void accept(SearchResult<?> result, int index) {
            Task task = tasks.get(index);
            // A strategy that gives a reason was chosen for the user, who expects the best.
            if (!result.statistics().reason().isEmpty()) {
              requireSoundHeuristic(task, result);
            }
            printer.result(task, result);
            commentary.after(task, result);
          }
        });
  }

  private void askEach(List<Task> tasks, Batch batch, Commentary commentary) {
    for (Task task : tasks) {
      if (Thread.currentThread().isInterrupted()) {
        return;
      }
      Search<?> search = commentary.during(task, search(task)).in(batch);
      switch (wanted.question()) {
        case BEST, EACH_GOAL -> {
          RankedSolutions ranking = new RankedSolutions(search, wanted, options.timeout());
          printer.ranking(task, ranking);
          commentary.after(task, ranking);
        }
        case CLOSEST -> {
          Closest<?> closest = search.closest();
          printer.closest(task, closest);
          commentary.after(task, closest);
        }
        case PATH_COUNT -> countPaths(task, search, commentary);
        default -> enumerate(task, search, commentary);
      }
    }
  }

  private void countPaths(Task task, Search<?> search, Commentary commentary) {
    try {
      printer.pathCount(task, Optional.of(search.countPaths()));
      commentary.afterCount(task, Optional.empty());
    } catch (LimitException stopped) {
      printer.pathCount(task, Optional.empty());
      commentary.afterCount(task, Optional.of(stopped.limit()));
    }
  }

  private void enumerate(Task task, Search<?> search, Commentary commentary) {
    if (task.countsMovesApart()) {
      throw new UsageException(
          "--count, --all and --on-best-path take --max-moves only where every move costs 1;"
              + " --best takes it anywhere");
    }
    Enumeration solutions = new Enumeration(task, search.allOptimal(), wanted, options.timeout());
    requireSoundHeuristic(task, solutions.result());
    printer.optimalSolutions(task, solutions);
    if (solutions.wasCutShort()) {
      commentary.listCutShort(task);
    }
    commentary.after(task, solutions.result());
  }

  /**
   * An exact search ends without a proof only if its solution shows the heuristic to be too high.
   */
  private static void requireSoundHeuristic(Task task, SearchResult<?> result) {
    if (result instanceof SearchResult.Solved<?> solved && !solved.optimal()) {
      if (task.maximizes()) {
        throw new ProblemException(
            task.name()
                + ": a solution earns more than atMost allows, so the best is unknown"
                + "\n'statespace check' shows where.");
      }
      throw new ProblemException(
          task.name()
              + ": the heuristic '"
              + task.heuristic().value().name()
              + "' says more than the rest of a solution costs, so the best is unknown"
              + "\n'statespace check' shows where, and --heuristic none does without it.");
    }
  }

  /** These questions have a search of their own, which can stand in only for an exact strategy. */
  private void refuseStrategyThatWouldBeIgnored() {
    String flag =
        switch (wanted.question()) {
          case BEST -> "--best";
          case EACH_GOAL -> "--each-goal";
          case CLOSEST -> "--closest";
          default -> wanted.states() ? "--on-best-path" : "";
        };
    if (!flag.isEmpty()
        && (strategy.promise() == Promise.ANY_PATH || strategy.promise() == Promise.BOUNDED)) {
      throw new UsageException(
          flag
              + " needs cheapest paths, which --strategy "
              + strategy.name()
              + " does not promise");
    }
  }

  private Search<?> search(Task task) {
    Search<?> search = configured.search(task.problem());
    return task.maxMoves().isPresent() ? search.maxMoves(task.maxMoves().getAsInt()) : search;
  }

  private static Printer printerFor(String format, Terminal terminal, Configured<Puzzle> puzzle) {
    return switch (format) {
      case "steps" -> new StepsPrinter(terminal, puzzle);
      case "json" -> new JsonPrinter(terminal, puzzle);
      default -> new AnswerPrinter(terminal, puzzle);
    };
  }
}
