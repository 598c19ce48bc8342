package dev.statespace.cli.internal.solve;

import dev.statespace.Limit;
import dev.statespace.Search;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.Statistics;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instance's best solutions, or its best way to each goal, as they are found. */
final class RankedSolutions {
  private final Stream<? extends SearchResult<?>> results;
  private final Wanted wanted;
  private final Optional<Duration> timeout;
  private long listed;
  private @Nullable SearchResult<?> last;

  /** The timeout is for the search and the printing together. */
  RankedSolutions(Search<?> search, Wanted wanted, Optional<Duration> timeout) {
    this.wanted = wanted;
    this.timeout = timeout;
    results = isOfGoals() ? search.eachGoal() : search.bestPaths();
  }

  boolean isOfGoals() {
    return wanted.question() == Wanted.Question.EACH_GOAL;
  }

  /**
   * Hands over each solution's result, numbered from 1. One without a solution comes last if there
   * is none, or if a limit cuts the list short.
   */
  void list(ObjLongConsumer<SearchResult<?>> receiver) {
    long began = System.nanoTime();
    for (var each = results.limit(wanted.listed()).iterator(); each.hasNext(); ) {
      SearchResult<?> result = each.next();
      if (listed > 0 && result instanceof SearchResult.Solved<?> solved) {
        result = unlessOverdue(solved, Duration.ofNanos(System.nanoTime() - began));
      }
      last = result;
      if (result.best().isEmpty()) {
        receiver.accept(result, 0);
        return;
      }
      receiver.accept(result, ++listed);
    }
  }

  /** The last result that was handed over. */
  SearchResult<?> last() {
    return Objects.requireNonNull(last);
  }

  /** What the list amounts to, in words. */
  String outcome(Task task) {
    if (listed == 0) {
      return Wording.outcome(task, last());
    }
    String found = listed + (isOfGoals() ? " goal" : " solution") + (listed == 1 ? "" : "s");
    if (last() instanceof SearchResult.LimitReached<?> stopped) {
      return Wording.stop(stopped.limit()) + " after " + found + "; the list is partial";
    }
    return found + ", cheapest first" + (listed < wanted.listed() ? "; there are no more" : "");
  }

  private <S extends State> SearchResult<S> unlessOverdue(
      SearchResult.Solved<S> solved, Duration spent) {
    Statistics work = solved.statistics();
    boolean interrupted = Thread.currentThread().isInterrupted();
    if (interrupted
        || (timeout.isPresent() && spent.minus(work.setup()).compareTo(timeout.get()) > 0)) {
      Limit limit = interrupted ? Limit.INTERRUPTED : Limit.TIME;
      return new SearchResult.LimitReached<>(
          limit, Optional.empty(), Optional.empty(), solved.lowerBound(), work);
    }
    return solved;
  }
}
