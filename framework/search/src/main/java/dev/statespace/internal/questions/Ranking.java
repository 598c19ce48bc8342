package dev.statespace.internal.questions;

import dev.statespace.Costs;
import dev.statespace.ProblemException;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.Playback;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solutions in order of cost, each as a result. A last result tells of a limit, or of why there was
 * no solution.
 *
 * @param <S> the type of the states
 */
public final class Ranking<S extends State> {
  private final Question<S, RankedPaths<S>> question;
  private double optimum;
  private int longest;
  private boolean over;

  private Ranking(Question<S, RankedPaths<S>> question) {
    this.question = question;
  }

  /** The cheapest way to each goal. */
  public static <S extends State> Stream<SearchResult<S>> ofGoals(Settings<S> settings) {
    return of(new Question<>(settings, true, run -> new CheapestFirst<>(run, true)));
  }

  /** Every solution that passes no state twice. */
  public static <S extends State> Stream<SearchResult<S>> ofPaths(Settings<S> settings) {
    // See MoveGraph.isComplete for why a limit on moves does without the heuristic.
    return of(new Question<>(settings, !settings.limitsMoves(), LooplessPaths::new));
  }

  private static <S extends State> Stream<SearchResult<S>> of(
      Question<S, RankedPaths<S>> question) {
    return Question.lazily(new Ranking<>(question)::result);
  }

  private @Nullable SearchResult<S> result(int rank) {
    if (over) {
      return null;
    }
    SearchResult<S> solved =
        question.answer(found -> found.size() > rank, found -> solved(found, rank));
    if (solved == null) {
      over = true;
      return question
          .end()
          .filter(end -> rank == 0 || end instanceof SearchResult.LimitReached<S>)
          .orElse(null);
    }
    return solved;
  }

  private SearchResult<S> solved(RankedPaths<S> source, int rank) {
    Playback<S> replay = source.path(rank);
    Solution<S> solution = replay.solution();
    if (replay.disproves(source.heuristic())) {
      throw new ProblemException(
          "the heuristic says more than the rest of a solution costs, so the solutions cannot be"
              + " put in order; it must not overestimate the way to any goal");
    }
    optimum = rank == 0 ? solution.cost() : optimum;
    longest = Math.max(longest, solution.states().size());
    boolean optimal = !Costs.isLess(optimum, solution.cost(), longest);
    return new SearchResult.Solved<>(
        solution, optimal, optimal ? solution.cost() : optimum, question.statistics());
  }
}
