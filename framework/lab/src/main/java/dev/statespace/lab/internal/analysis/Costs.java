package dev.statespace.lab.internal.analysis;

/** Compares costs that were summed in different orders. */
public final class Costs {
  private static final double ROUNDING = 1e-9;

  private Costs() {}

  /** Whether one cost is less than another by more than rounding explains. Whole ones are exact. */
  public static boolean below(double cost, double other) {
    boolean exact = cost == Math.rint(cost) && other == Math.rint(other) && other < 1e15;
    return cost < (exact ? other : other * (1 - ROUNDING));
  }
}
