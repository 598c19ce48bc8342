package dev.statespace.internal.wording;

import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Keeps users' text from acting on a terminal or a spreadsheet. A control character, or one that
 * reverses the text after it, is spelled out as in {@code <U+001B>}.
 */
public final class SafeText {
  /** Where a spreadsheet would see a formula begin, also one that splits its rows at semicolons. */
  private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\n])(?=[\\s\"]*[=+@-])");

  private SafeText() {}

  /** A name, on one line. */
  public static String line(String text) {
    return spellOut(text, SafeText::isControl);
  }

  /** A message or a picture, which keeps its tabs and line breaks. */
  public static String lines(String text) {
    return spellOut(text.replace("\r\n", "\n"), c -> c != '\n' && c != '\t' && isControl(c));
  }

  /** A CSV cell's text, in which an apostrophe disarms any formula. The CSV's writer quotes it. */
  public static String cell(String text) {
    return FORMULA.matcher(lines(text)).replaceAll("$1'");
  }

  /** Whether a terminal would obey the character. */
  public static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  /** The text with some characters spelled out. */
  public static String spellOut(String text, IntPredicate which) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int character = text.codePointAt(at);
      if (which.test(character)) {
        safe.append(String.format("<U+%04X>", character));
      } else {
        safe.appendCodePoint(character);
      }
      at += Character.charCount(character);
    }
    return safe.toString();
  }
}
