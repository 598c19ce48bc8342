package dev.statespace.internal.engine;

import dev.statespace.CannotRunException;
import dev.statespace.Costs;
import dev.statespace.State;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Objective;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objective of a search that counts moves. While all the moves that it has seen cost the same,
 * the fewest moves are also the cheapest, and a bound on cost is a bound on moves.
 *
 * @param <S> the type of the states
 */
final class MoveCount<S extends State> implements Objective<S> {
  private final String strategy;
  private final Incumbent<S> incumbent;
  private final MoveCosts costs;
  private @Nullable List<S> best;
  private double proven;

  /** The name is for the error under a bound on cost. */
  MoveCount(Workshop<S> run, String strategy) {
    this.strategy = strategy;
    incumbent = run.incumbent();
    costs = run.moveCosts();
  }

  @Override
  public boolean isWanted(double moves, double estimate) {
    double total = moves + estimate;
    if (total > ceiling() && total < Double.POSITIVE_INFINITY) {
      incumbent.noteCutByBound();
    }
    return total <= ceiling();
  }

  @Override
  public double ceiling() {
    return Math.min(mostWithinBound(), best == null ? Integer.MAX_VALUE : best.size() - 2);
  }

  @Override
  public boolean offer(List<S> path, double moves) {
    if (!isWanted(moves, 0)) {
      return false;
    }
    best = path;
    if (costs.areDeclaredUnit()) {
      incumbent.offer(path, moves);
    }
    return true;
  }

  @Override
  public void prove(double moves) {
    proven = Math.max(proven, moves);
    // The cost of the last of those moves may not have been seen yet.
    incumbent.prove(leastCostOf(costs.areDeclaredUnit() ? moves : moves - 1));
  }

  @Override
  public double lowerBound() {
    return proven;
  }

  @Override
  public boolean isSolved() {
    return best != null;
  }

  @Override
  public Algorithm.Status exhausted() {
    mostWithinBound();
    if (best != null && costs.differ()) {
      incumbent.offer(best);
      return Algorithm.Status.SATISFIED;
    }
    if (best != null) {
      incumbent.offer(best, leastCostOf(best.size() - 1));
    }
    return Algorithm.Status.EXHAUSTED;
  }

  private double leastCostOf(double moves) {
    return costs.differ() || moves <= 0 ? 0 : moves * Math.max(0, costs.largest());
  }

  private double mostWithinBound() {
    double maxCost = incumbent.maxCost();
    double each = costs.largest();
    if (maxCost < Double.POSITIVE_INFINITY && costs.differ()) {
      throw new CannotRunException(
          strategy
              + " counts moves, so it cannot keep to a bound on cost where moves differ in cost;"
              + " use astar or dijkstra");
    }
    if (each <= 0 || maxCost / each >= Integer.MAX_VALUE) {
      return Integer.MAX_VALUE;
    }
    long moves = (long) (maxCost / each) + 1;
    return (double) (Costs.isLess(maxCost, moves * each, moves) ? moves - 1 : moves);
  }
}
