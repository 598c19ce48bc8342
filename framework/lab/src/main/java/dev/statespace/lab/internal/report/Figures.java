package dev.statespace.lab.internal.report;

import dev.statespace.internal.settings.Units;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes measurements to three significant digits, in ASCII so that any terminal shows them. */
final class Figures {
  private static final MathContext THREE_DIGITS = new MathContext(3);

  private Figures() {}

  static String count(double value) {
    return String.format(Locale.ROOT, "%,d", Math.round(value));
  }

  static String time(double seconds) {
    BigDecimal rounded = BigDecimal.valueOf(seconds).round(THREE_DIGITS);
    if (rounded.compareTo(BigDecimal.ONE) >= 0) {
      return rounded.toPlainString() + " s";
    }
    return rounded.movePointRight(3).toPlainString() + " ms";
  }

  static String bytes(double bytes) {
    return Units.describeBytes(Math.round(bytes));
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, "%.3f", ratio);
  }

  static String cost(double cost) {
    return Math.abs(cost) < 1 ? significant(cost, 3) : String.format(Locale.ROOT, "%,.2f", cost);
  }

  /** A mean of counts, which may be a small fraction. */
  static String mean(double count) {
    return Math.abs(count) < 100 ? significant(count, 3) : count(count);
  }

  static String rough(double ratio) {
    return ratio < 100 ? significant(ratio, ratio < 1 ? 2 : 3) : count(ratio);
  }

  static String significant(double value, int digits) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(digits))
        .stripTrailingZeros()
        .toPlainString();
  }

  static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  static String plural(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
