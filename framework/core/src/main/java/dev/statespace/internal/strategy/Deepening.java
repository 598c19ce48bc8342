package dev.statespace.internal.strategy;

import dev.statespace.internal.store.Costs;

/**
 * Chooses each pass's bound. The textbook takes the lowest cost that the last pass cut off, which
 * makes a maze's passes quadratic. So when a pass fails to double the work, the step doubles.
 */
final class Deepening {
  /** The first passes are too small to judge by, and cost nothing. */
  private static final long WORK_BEFORE_HURRYING = 1000;

  private final Costs costs;
  private long previousWork;
  private long totalWork;
  private double step;

  Deepening(Costs costs) {
    this.costs = costs;
  }

  long next(long bound, long lowestCut, long work) {
    double from = costs.decode(bound);
    double leastStep = costs.decode(lowestCut) - from;
    totalWork += work;
    if (work < 2 * previousWork && totalWork > WORK_BEFORE_HURRYING) {
      step = 2 * Math.max(step, leastStep);
    } else if (work > 3 * previousWork) {
      step /= 2;
    }
    previousWork = work;
    return costs.encodeBound(Math.max(from + step, costs.decode(lowestCut)));
  }
}
