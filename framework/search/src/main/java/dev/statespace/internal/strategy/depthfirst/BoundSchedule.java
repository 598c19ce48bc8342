package dev.statespace.internal.strategy.depthfirst;

/**
 * Chooses each pass's bound. The textbook takes the lowest cost that the last pass cut off, which
 * makes a maze's passes quadratic. So when a pass fails to double the work, the step doubles.
 */
final class BoundSchedule {
  /** The first passes are too small to judge by, and cost nothing. */
  private static final long WORK_BEFORE_HURRYING = 1000;

  private long previousWork;
  private long totalWork;
  private double step;

  double next(double bound, double lowestCut, long work) {
    totalWork += work;
    if (work < 2 * previousWork && totalWork > WORK_BEFORE_HURRYING) {
      step = 2 * Math.max(step, lowestCut - bound);
    } else if (work > 3 * previousWork) {
      step /= 2;
    }
    previousWork = work;
    return Math.max(bound + step, lowestCut);
  }
}
