package dev.statespace.text;

import java.math.BigDecimal;

/**
 * A word of the input: characters between blanks. It knows its place, for errors.
 *
 * <p>Each {@code what} completes the sentence "expected ...", as in {@code "the number of rows"}.
 */
public final class Token {
  private static final int LONGEST_NUMBER = 400;

  private final Source source;
  private final int line;
  private final int from;
  private final int to;

  Token(Source source, int line, int from, int to) {
    this.source = source;
    this.line = line;
    this.from = from;
    this.to = to;
  }

  /** The word; never empty. */
  public String text() {
    return source.text(from, to);
  }

  /** Its line, from 1. */
  public int line() {
    return line;
  }

  /** The column of its first character, from 1. */
  public int column() {
    return source.column(from);
  }

  /** Whether it is decimal digits, with or without a sign. */
  public boolean isInteger() {
    int digits = source.bytes[from] == '-' || source.bytes[from] == '+' ? from + 1 : from;
    for (int at = digits; at < to; at++) {
      if (source.bytes[at] < '0' || source.bytes[at] > '9') {
        return false;
      }
    }
    return digits < to;
  }

  /** Reads it as a whole number from {@code min} to {@code max}. {@code 08} is eight. */
  public int toInt(String what, int min, int max) {
    return (int) toLong(what, min, max);
  }

  /** Reads it as a whole number from {@code min} to {@code max}. */
  public long toLong(String what, long min, long max) {
    try {
      long value = Long.parseLong(text());
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw notInRange(what, min, max);
    }
    throw notInRange(what, min, max);
  }

  /** Reads it as a finite decimal number, such as {@code 2}, {@code -1.5} or {@code 1e3}. */
  public double toDouble(String what) {
    try {
      // Double.parseDouble would also take "NaN", "1f" and hexadecimal.
      double value = to - from > LONGEST_NUMBER ? Double.NaN : new BigDecimal(text()).doubleValue();
      if (Double.isFinite(value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw error(what + " (a number)");
    }
    throw error(what + " (a number)");
  }

  /** An error to throw: something else was expected in place of this word. */
  public InputException error(String expected) {
    return error(expected, source.quote(from, to));
  }

  /** An error to throw at this word, with the caller's account of what was found. */
  public InputException error(String expected, String found) {
    return source.error(line, from, expected, found);
  }

  /** An error to throw at an index into {@link #text()}, counted from 0. */
  public InputException errorAt(int index, String expected) {
    return source.errorAt(line, from, to, index, expected, null);
  }

  /** An error to throw at an index into {@link #text()}, with an account of what was found. */
  public InputException errorAt(int index, String expected, String found) {
    return source.errorAt(line, from, to, index, expected, found);
  }

  private InputException notInRange(String what, long min, long max) {
    return error(what + " (a whole number from " + min + " to " + max + ")");
  }

  @Override
  public String toString() {
    return text();
  }
}
