package dev.statespace.internal.wording;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes costs as people do. */
public final class Numbers {
  private Numbers() {}

  /** A whole number in full; any other to 15 digits, which hides a sum's rounding error. */
  public static String format(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    if (value == Math.rint(value) && Math.abs(value) < 1e18) {
      return Long.toString((long) value);
    }
    return BigDecimal.valueOf(value)
        .round(new MathContext(15))
        .stripTrailingZeros()
        .toPlainString();
  }
}
