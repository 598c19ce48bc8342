package dev.statespace;

/**
 * The one rule for comparing costs. Whole numbers below 2<sup>53</sup> add up exactly, and are
 * compared exactly. Any other sum of n costs may be off by (n + 1) × 2<sup>-52</sup> of its size,
 * whatever the order of adding, so two sums that differ by no more than that are equal.
 */
public final class Costs {
  private Costs() {}

  /** How far a sum of so many costs may be off through rounding alone. */
  public static double tolerance(double sum, long terms) {
    return Math.abs(sum) * ((terms + 1.0) * 0x1p-52);
  }

  /** Whether one sum is less than another by more than rounding explains. */
  public static boolean isLess(double sum, double other, long terms) {
    return sum < other
        && (other - sum > Math.min(tolerance(sum, terms), Double.MAX_VALUE)
            || (isWhole(sum) && isWhole(other)));
  }

  private static boolean isWhole(double cost) {
    return Math.abs(cost) < 0x1p53 && cost == Math.rint(cost);
  }
}
