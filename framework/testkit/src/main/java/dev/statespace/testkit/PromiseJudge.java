package dev.statespace.testkit;

import dev.statespace.Limit;
import dev.statespace.Promise;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import java.util.Optional;

/** Holds a result against the truth, and against what its strategy promises. */
record PromiseJudge(SearchStrategy strategy, TestGraph graph, double maxCost) {
  /** What is wrong with the result, if anything. */
  Optional<String> objection(SearchResult<?> result) {
    double optimum = graph.optimum();
    if (result instanceof SearchResult.Solved<?> solved) {
      return objection(solved, optimum);
    }
    if (result instanceof SearchResult.LimitReached<?> stopped) {
      if (stopped.limit() != Limit.INCOMPLETE) {
        return Optional.of("it did not finish on a graph of " + graph.size() + " vertices");
      }
      // Only a promise of cost says anything about a search under a bound on cost.
      boolean excused =
          strategy.promise() == Promise.ANY_PATH
              || (strategy.promise() == Promise.FEWEST_STEPS && Double.isFinite(maxCost));
      return unless(excused, "it gave up, which only a promise of ANY_PATH allows")
          .or(() -> boundHolds(stopped.lowerBound(), optimum));
    }
    boolean proven =
        Double.isInfinite(optimum)
            || (result instanceof SearchResult.NoneWithinBound && optimum > maxCost);
    return unless(proven, "it says that there is no solution, but one costs " + optimum);
  }

  private Optional<String> objection(SearchResult.Solved<?> solved, double optimum) {
    double cost = solved.solution().cost();
    int steps = solved.solution().actions().size();
    boolean kept =
        switch (strategy.promise()) {
          case OPTIMAL -> cost == optimum;
          case BOUNDED -> cost <= strategy.costFactor() * optimum * (1 + 1e-12);
          case FEWEST_STEPS -> steps == graph.fewestSteps() || Double.isFinite(maxCost);
          case ANY_PATH -> true;
        };
    String numbers =
        ": its %s moves cost %s; the least cost is %s, and the fewest moves are %s"
            .formatted(steps, cost, optimum, (int) graph.fewestSteps());
    return unless(kept, "it promises " + strategy.promise() + numbers)
        .or(() -> unless(!solved.optimal() || cost == optimum, "it claims an optimum" + numbers))
        .or(() -> unless(cost <= maxCost, "it goes over the bound" + numbers))
        .or(
            () ->
                unless(
                    solved.optimal() || strategy.promise() != Promise.OPTIMAL,
                    "it promises OPTIMAL, but does not report its solution as optimal"))
        .or(() -> boundHolds(solved.lowerBound(), optimum));
  }

  private static Optional<String> boundHolds(double lowerBound, double optimum) {
    return unless(
        lowerBound <= optimum * (1 + 1e-12),
        "it proves a lower bound of " + lowerBound + ", but a solution costs " + optimum);
  }

  private static Optional<String> unless(boolean holds, String objection) {
    return holds ? Optional.empty() : Optional.of(objection);
  }
}
