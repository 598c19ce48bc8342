package dev.statespace.puzzles.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name or a value, and where in its file it stands. */
record Snippet(String text, int offset) {
  private static final int LONGEST_QUOTE = 40;
  private static final int MOST_DIGITS = 15;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:[eE][+-]?\\d{1,4})?");
  private static final Pattern INFINITY = Pattern.compile("(?i)\\+?inf(?:inity)?|∞");
  private static final Pattern QUANTITY = Pattern.compile("(?s)[-+−(., \\p{Sc}]*+\\d.*");
  private static final Pattern WORD =
      Pattern.compile("'([^']*+)'|\"([^\"]*+)\"|([^\\h\\s,;|:=()\\[\\]{}]++)");

  /** Cells with a space between each two, placed at the first. */
  static Snippet join(List<Snippet> cells) {
    return new Snippet(String.join(" ", texts(cells)), cells.get(0).offset());
  }

  static List<String> texts(List<Snippet> cells) {
    return cells.stream().map(Snippet::text).toList();
  }

  /** A user's text, fit for a message. */
  static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\p{C}", "?") + "'";
  }

  String quoted() {
    return quote(text);
  }

  int end() {
    return offset + text.length();
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  /** A stretch of it, stripped. */
  Snippet part(int from, int to) {
    String part = text.substring(from, to).stripLeading();
    return new Snippet(part.strip(), offset + to - part.length());
  }

  /** A group of a match in its text. */
  Snippet group(MatchResult match, int group) {
    return part(match.start(group), match.end(group));
  }

  /** Its names and numbers, without the quotes and the punctuation between them. */
  List<Snippet> words() {
    List<Snippet> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(group(word, word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
    }
    return words;
  }

  boolean matches(Pattern pattern) {
    return pattern.matcher(text).matches();
  }

  /** Whether it is a number as programs write them. */
  boolean isNumber() {
    return isWhole() || matches(NUMBER);
  }

  boolean isInfinity() {
    return matches(INFINITY);
  }

  /** Whether it is meant as a number, as {@code 1.234,5}, {@code inf} and {@code 5 km} are. */
  boolean isQuantity() {
    return isWhole() || matches(QUANTITY) || isInfinity();
  }

  /** Whether it is digits alone, and few enough for {@link #whole}. */
  boolean isWhole() {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= MOST_DIGITS;
  }

  long whole() {
    return Long.parseLong(text);
  }
}
