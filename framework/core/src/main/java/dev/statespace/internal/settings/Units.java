package dev.statespace.internal.settings;

import dev.statespace.UsageException;
import dev.statespace.internal.wording.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;

/**
 * Reads and writes quantities such as {@code 10s} and {@code 2g}. A text that is not one is a
 * {@link UsageException} reading "expected this, found that", to which the caller adds the place.
 */
public final class Units {
  private static final String SIZE_PREFIXES = "kmgt";
  private static final int LONGEST_NUMBER = 100;

  private Units() {}

  /** A number with {@code ms}, {@code s}, {@code m}, {@code h} or {@code d}; seconds if bare. */
  public static Duration duration(String text) {
    double nanos =
        switch (unit(text)) {
          case "ms" -> 1e6;
          case "", "s", "sec" -> 1e9;
          case "m", "min" -> 60e9;
          case "h" -> 3600e9;
          case "d" -> 86_400e9;
          default -> Double.NaN;
        };
    return Duration.ofNanos(Math.round(amount(text, nanos, "a time such as 500ms, 10s, 2m or 1h")));
  }

  /** A number with {@code k}, {@code m}, {@code g} or {@code t}, by 1024s; bytes if bare. */
  public static long bytes(String text) {
    double bytes =
        switch (unit(text)) {
          case "", "b" -> 1;
          case "k", "kb", "kib" -> 0x1p10;
          case "m", "mb", "mib" -> 0x1p20;
          case "g", "gb", "gib" -> 0x1p30;
          case "t", "tb", "tib" -> 0x1p40;
          default -> Double.NaN;
        };
    return Math.round(amount(text, bytes, "a size such as 64m or 2g"));
  }

  /** A whole number in a range; {@code 1_000_000} and {@code 1e6} are both a million. */
  public static long count(String text, long min, long max) {
    double value = number(text);
    if (value != Math.rint(value) || value < (double) min || value > (double) max) {
      String range = min + (max >= Integer.MAX_VALUE ? " up" : " to " + max);
      throw mismatch("a whole number from " + range, text);
    }
    return (long) value;
  }

  /** A finite number, zero or more. */
  public static double cost(String text) {
    return amount(text, unit(text).isEmpty() ? 1 : Double.NaN, "a number from 0 up");
  }

  /** A time for a person, such as {@code 12.3 ms} or {@code 4.5 s}. */
  public static String describe(Duration time) {
    double millis = time.getSeconds() * 1e3 + time.getNano() / 1e6;
    return millis < 1000 ? tenths(millis) + " ms" : tenths(millis / 1000) + " s";
  }

  /** A size for a person, such as {@code 1.5 MiB}. */
  public static String describeBytes(long bytes) {
    double amount = (double) bytes;
    String unit = " B";
    for (int i = 0; i < SIZE_PREFIXES.length() && amount >= 1024; i++) {
      amount /= 1024;
      unit = " " + Character.toUpperCase(SIZE_PREFIXES.charAt(i)) + "iB";
    }
    return tenths(amount) + unit;
  }

  /** The error for a text that is not what was expected. */
  public static UsageException mismatch(String expected, String text) {
    return new UsageException("expected " + expected + ", found '" + text + "'");
  }

  private static String tenths(double value) {
    return Numbers.format(Math.rint(value * 10) / 10);
  }

  private static double amount(String text, double scale, String expected) {
    double amount = number(text.substring(0, unitStart(text))) * scale;
    if (!Double.isFinite(amount) || amount < 0) {
      throw mismatch(expected, text);
    }
    return amount;
  }

  private static String unit(String text) {
    return text.substring(unitStart(text)).strip().toLowerCase(Locale.ROOT);
  }

  private static int unitStart(String text) {
    int at = text.stripTrailing().length();
    while (at > 0 && Character.isLetter(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** NaN if the text is no decimal number. Double.parseDouble would also take "1f" and "0x1p3". */
  private static double number(String text) {
    String digits = text.strip().replace("_", "");
    try {
      return digits.length() > LONGEST_NUMBER ? Double.NaN : new BigDecimal(digits).doubleValue();
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }
}
