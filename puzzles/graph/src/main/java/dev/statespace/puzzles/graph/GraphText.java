package dev.statespace.puzzles.graph;

import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** An input as one string, for the libraries to parse, and the way from an offset to a place. */
final class GraphText {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  GraphText(Input input) {
    this(input.name(), input.text());
  }

  GraphText(String name, String content) {
    this.name = name;
    // Joining files leaves byte-order marks inside them, and DOS tools end a file with Ctrl-Z.
    String whole = composed(content.replace("\uFEFF", "").replace('\u001A', ' '));
    text = whole;
    lineStarts =
        IntStream.rangeClosed(0, whole.length())
            .filter(at -> at == 0 || whole.charAt(at - 1) == '\n')
            .toArray();
  }

  /** An accented letter can be saved as one character or as two; this makes it one. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  String text() {
    return text;
  }

  /** The offset of a line and a column, both from 1, or the nearest that exists. */
  int offset(int line, int column) {
    int start = lineStarts[Math.max(0, Math.min(line, lineStarts.length) - 1)];
    return Math.min(text.length(), start + Math.max(0, column - 1));
  }

  InputException error(Snippet found, String expected) {
    String what = found.isEmpty() ? "nothing" : found.quoted();
    return error(found.offset(), "expected " + expected + ", found " + what);
  }

  /** The line of an offset, from 1. */
  private int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found < 0 ? -found - 1 : found + 1;
  }

  int column(int offset) {
    return text.codePointCount(lineStarts[line(offset) - 1], offset) + 1;
  }

  InputException error(int offset, String problem) {
    int at = Math.min(offset, text.length());
    return new InputException(
        name, line(at), column(at), problem.replaceAll("[\\p{Cc}&&[^\\n]]", "?"));
  }
}
