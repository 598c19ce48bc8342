package dev.statespace.cli.internal.solve;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.statespace.Closest;
import dev.statespace.Limit;
import dev.statespace.Promise;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.wording.Numbers;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;

/** What standard error says of the searches, and the exit code that they add up to. */
final class Commentary {
  private static final long QUIET_MILLIS = 500;

  private final Terminal terminal;
  private final long began = System.nanoTime();
  private final int instances;
  private final boolean provesByHeuristic;

  /** Whoever has named no strategy wants only the answer, if it comes soon. */
  private final boolean isQuietAtFirst;

  private int answered;
  private boolean blamedHeuristic;
  private int exitCode = ExitCode.OK;

  Commentary(Terminal terminal, int instances, SearchStrategy strategy, boolean isNamed) {
    provesByHeuristic = strategy.promise() == Promise.OPTIMAL && strategy.usesHeuristic();
    isQuietAtFirst = !isNamed;
    this.instances = instances;
    this.terminal = terminal;
  }

  /** The search, reporting its better solutions and, to a person, its progress. */
  <S extends State> Search<S> during(Task task, Search<S> search) {
    // Not a lambda: linking the first one is a visible share of a short run.
    Search<S> reporting =
        search.onImprovement(
            new ObjDoubleConsumer<>() {
              @Override
              public void accept(Solution<S> solution, double bound) {
                if (!isQuietAtFirst || isSlow()) {
                  String found =
                      ": found a solution of "
                          + (task.maximizes() ? "reward " : "cost ")
                          + Numbers.format(solution.cost());
                  terminal.note(
                      task.name()
                          + found
                          + "; "
                          + Wording.bound(task, Optional.of(solution), bound));
                }
              }
            });
    return terminal.isInteractive()
        ? reporting.onProgress(
            work -> progress(instances > 1 ? "#" + task.number() + " " : "", work))
        : reporting;
  }

  /** Warns of whatever the result does not prove. */
  void after(Task task, SearchResult<?> result) {
    Optional<String> overestimate = task.overestimate(result);
    if (result instanceof SearchResult.Solved<?> solved && !solved.optimal()) {
      terminal.warn(task.name() + ": " + Wording.outcome(task, result));
      if (overestimate.isEmpty()) {
        explainLostProof(task, solved);
      }
    } else if (result instanceof SearchResult.LimitReached<?> stopped) {
      warnOfLimit(task, stopped.limit(), Wording.outcome(task, result));
    }
    if (overestimate.isPresent()) {
      terminal.warn(task.name() + ": " + overestimate.get());
    }
    countAnswer();
  }

  void after(Task task, RankedSolutions ranking) {
    if (ranking.last() instanceof SearchResult.LimitReached<?> stopped) {
      warnOfLimit(task, stopped.limit(), ranking.outcome(task));
    }
    countAnswer();
  }

  void after(Task task, Closest<?> closest) {
    if (closest.result() instanceof SearchResult.LimitReached<?> stopped
        && stopped.best().isEmpty()) {
      String proof =
          task.instance()
              .problem()
              .whyUnsolvable()
              .map(why -> "unsolvable: " + why + "; ")
              .orElse("");
      warnOfLimit(
          task,
          stopped.limit(),
          proof + Wording.stop(stopped.limit()) + ", so a closer state may exist");
      countAnswer();
    } else {
      after(task, closest.result());
    }
  }

  void afterCount(Task task, Optional<Limit> stop) {
    stop.ifPresent(
        limit ->
            warnOfLimit(task, limit, Wording.stop(limit) + " before all the paths were counted"));
    countAnswer();
  }

  private void warnOfLimit(Task task, Limit limit, String words) {
    terminal.warn(task.name() + ": " + words);
    boolean interrupted = limit == Limit.INTERRUPTED;
    exitCode = Math.max(exitCode, interrupted ? ExitCode.INTERRUPTED : ExitCode.LIMIT);
  }

  private void countAnswer() {
    if (++answered < instances && isSlow()) {
      terminal.progress(answered + " of " + instances + " instances answered");
    }
  }

  private boolean isSlow() {
    return NANOSECONDS.toMillis(System.nanoTime() - began) >= QUIET_MILLIS;
  }

  void listCutShort(Task task) {
    terminal.warn(task.name() + ": the time limit was reached; there are more optimal solutions");
    exitCode = Math.max(exitCode, ExitCode.LIMIT);
  }

  int exitCode() {
    return exitCode;
  }

  /** A path that costs less than was estimated voids every bound, which needs saying once. */
  private void explainLostProof(Task task, SearchResult.Solved<?> solved) {
    String heuristic = task.heuristic().value().name();
    if (provesByHeuristic
        && !task.maximizes()
        && solved.lowerBound() == 0
        && !heuristic.equals("none")
        && !blamedHeuristic) {
      blamedHeuristic = true;
      terminal.warn(
          "the heuristic '"
              + heuristic
              + "' seems to overestimate; 'statespace check' shows where");
    }
  }

  private void progress(String prefix, Statistics work) {
    if (work.time().toMillis() >= QUIET_MILLIS) {
      terminal.progress(prefix + Wording.progress(work));
    }
  }
}
