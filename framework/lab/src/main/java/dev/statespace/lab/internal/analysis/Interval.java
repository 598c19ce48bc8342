package dev.statespace.lab.internal.analysis;

import java.util.Arrays;

/**
 * A geometric mean of ratios, with its 95% confidence interval by Student's t on their logarithms.
 *
 * @param mean the geometric mean
 * @param low 0 if there is one ratio only
 * @param high infinite if there is one ratio only
 */
public record Interval(double mean, double low, double high) {
  /** The 97.5th percentile of Student's t, for 1, 2, 3 and 4 degrees of freedom. */
  private static final double[] FEW_DEGREES = {12.706, 4.303, 3.182, 2.776};

  static Interval ofLogarithms(double... logarithms) {
    int count = logarithms.length;
    double mean = Arrays.stream(logarithms).average().orElseThrow();
    double squares = Arrays.stream(logarithms).map(each -> (each - mean) * (each - mean)).sum();
    double reach =
        count == 1
            ? Double.POSITIVE_INFINITY
            : studentsT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    return new Interval(Math.exp(mean), Math.exp(mean - reach), Math.exp(mean + reach));
  }

  /** This one, widened to hold the interval of some ratios too. */
  Interval covering(double... logarithms) {
    Interval other = ofLogarithms(logarithms);
    return new Interval(mean, Math.min(low, other.low), Math.max(high, other.high));
  }

  /** Beyond the table, the series in 1/degrees around the normal's 1.96 is good to 0.002. */
  static double studentsT(int degrees) {
    return degrees <= FEW_DEGREES.length
        ? FEW_DEGREES[degrees - 1]
        : 1.959964
            + (2.372272 + (2.822500 + (2.555850 + 1.589534 / degrees) / degrees) / degrees)
                / degrees;
  }
}
