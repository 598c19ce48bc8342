package dev.statespace.text;

import java.util.ArrayList;
import java.util.List;

/** A line of the input, with its leading blanks and without its trailing ones. */
public final class Line {
  private final Source source;
  private final int number;
  private final int from;
  private final int to;

  Line(Source source, int number, int from, int end) {
    this.source = source;
    this.number = number;
    this.from = from;
    this.to = source.trimmedEnd(from, end);
  }

  /** The line's characters. */
  public String text() {
    return source.text(from, to);
  }

  /** Its number in the file, from 1. */
  public int number() {
    return number;
  }

  /** Whether it holds nothing but blanks. */
  public boolean isBlank() {
    return from == to;
  }

  /** Its words. */
  public List<Token> tokens() {
    return tokens("");
  }

  /** Its words, where these ASCII characters part words as blanks do. */
  public List<Token> tokens(String separators) {
    List<Token> tokens = new ArrayList<>();
    int at = source.skipBlanks(from);
    while (at < to) {
      int end = at;
      while (end < to && !source.endsWord(end) && separators.indexOf(source.bytes[end]) < 0) {
        end++;
      }
      if (end > at) {
        tokens.add(new Token(source, number, at, end));
      }
      at = source.skipBlanks(Math.max(end, at + 1));
    }
    return tokens;
  }

  /** What stands before a {@code #}. A spreadsheet's error, such as {@code #N/A}, is no comment. */
  public Line withoutComment() {
    for (int at = from; at < to; at++) {
      if (source.bytes[at] == '#') {
        boolean isCell = source.decode(at, to).matches("(?s)#(?:N/A|[A-Z/0]{3,}+[!?]).*");
        return isCell ? this : new Line(source, number, from, at);
      }
    }
    return this;
  }

  /** Whether it could be numbers, even damaged or labelled. */
  boolean couldBeNumbers() {
    return resembles("0123456789")
        || text()
            .matches("(?s).*(?:(?<![\\d:/-])\\d++[\\s,;\"]++|\\D[:=][\\s\\[(]*+)\\d++(?![:/-]).*");
  }

  int end() {
    return to;
  }

  /**
   * Whether it could be data, even damaged: at least half of its characters, blanks aside, are
   * among the given ones. A line that could not is a title or a note.
   */
  public boolean resembles(String dataCharacters) {
    String text = text();
    int balance = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > ' ') {
        balance += dataCharacters.indexOf(text.charAt(at)) >= 0 ? 1 : -1;
      }
    }
    return !isBlank() && balance >= 0;
  }

  /** An error to throw: something else was expected in place of this line. */
  public InputException error(String expected) {
    return error(expected, isBlank() ? "an empty line" : source.quote(from, to));
  }

  /** An error to throw at this line's start, with the caller's account of what was found. */
  public InputException error(String expected, String found) {
    return source.error(number, from, expected, found);
  }

  /**
   * An error to throw at an index into {@link #text()}, counted from 0; it may lie past the end.
   */
  public InputException errorAt(int index, String expected) {
    return source.errorAt(number, from, to, index, expected, null);
  }

  /** An error to throw at an index into {@link #text()}, with an account of what was found. */
  public InputException errorAt(int index, String expected, String found) {
    return source.errorAt(number, from, to, index, expected, found);
  }

  @Override
  public String toString() {
    return text();
  }
}
