package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.DecimalMark;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads a column of numbers as spreadsheets write them: {@code 1234.5}, {@code 1,234.5} or {@code
 * 1.234,5}. A value that can be read in only one way settles the way for all.
 */
final class NumberStyle {
  private static final Pattern WITH_POINT = number("\\.", ",");
  private static final Pattern WITH_COMMA = number(",", "\\.");
  private static final Pattern GROUP_MARK = Pattern.compile("['’\\h]");
  private static final int LONGEST = 400;

  private final boolean comma;

  NumberStyle(GraphText text, List<Snippet> values, char separator, GraphOptions options) {
    Optional<DecimalMark> mark = options.find(GraphOptions.DECIMAL).or(() -> evidentMark(values));
    comma = mark.orElse(DecimalMark.POINT) == DecimalMark.COMMA;
    for (Snippet value : mark.isEmpty() ? values : List.<Snippet>of()) {
      // Places that separate cells with semicolons write a thousand as 1.000.
      boolean grouped =
          value.text().contains(",") || (separator == ';' && value.text().contains("."));
      if (grouped && fits(WITH_POINT, value)) {
        options.ask(
            text.error(value.offset(), value.quoted() + " may have decimals or thousands"),
            GraphOptions.DECIMAL,
            List.of("point", "comma"));
        return;
      }
    }
  }

  /** What a value must be, for an error. */
  String expected(String what) {
    return what + (comma ? ", with a decimal comma" : "");
  }

  /** NaN if it is no number. Only a word such as {@code inf} is infinite. */
  double read(Snippet value) {
    if (value.isWhole()) {
      return value.whole();
    }
    if (!fits(comma ? WITH_COMMA : WITH_POINT, value)) {
      return value.isInfinity() ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    String digits = GROUP_MARK.matcher(value.text().replace(comma ? "." : ",", "")).replaceAll("");
    double number = Double.parseDouble(digits.replace(',', '.').replace('−', '-'));
    return Double.isFinite(number) ? number + 0.0 : Double.NaN; // -0 becomes 0
  }

  /** Whether it is a number in either style. */
  static boolean isReadable(Snippet value) {
    return value.isInfinity() || fits(WITH_POINT, value) || fits(WITH_COMMA, value);
  }

  private static Optional<DecimalMark> evidentMark(List<Snippet> values) {
    for (Snippet value : values) {
      if (!value.isWhole() && fits(WITH_POINT, value) != fits(WITH_COMMA, value)) {
        return Optional.of(fits(WITH_POINT, value) ? DecimalMark.POINT : DecimalMark.COMMA);
      }
    }
    return Optional.empty();
  }

  private static boolean fits(Pattern pattern, Snippet value) {
    return value.text().length() <= LONGEST && value.matches(pattern);
  }

  private static Pattern number(String decimalMark, String groupMark) {
    String whole = "(?:\\d+|[1-9]\\d{0,2}(?:[" + groupMark + "'’\\h]\\d{3})+)";
    String digits = "(?:" + whole + "(?:" + decimalMark + "\\d*)?|" + decimalMark + "\\d+)";
    return Pattern.compile("[-+−]?" + digits + "(?:[eE][+-]?\\d+)?");
  }
}
