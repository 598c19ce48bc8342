package dev.statespace.puzzles.tiles;

import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * One number on a line of the input, between blanks, commas, semicolons or a spreadsheet's quotes.
 */
record Entry(Line line, int index, String text) {
  static final String SEPARATORS = ",;\"";

  private static final int MAX_DIGITS = 9;

  static List<Entry> of(Line line) {
    List<Entry> entries = new ArrayList<>();
    String text = line.text();
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || separates(text.charAt(end))) {
        if (end > start) {
          entries.add(new Entry(line, start, text.substring(start, end)));
        }
        start = end + 1;
      }
    }
    return entries;
  }

  /** The tile, with 0 for the blank; negative if it is not a number. */
  int tile() {
    return text.equals("_") ? 0 : number(text);
  }

  /** It as the number before a board, which may be written {@code 7.} or {@code 7:} too. */
  String title() {
    boolean marked = ".:)".indexOf(text.charAt(text.length() - 1)) >= 0;
    String digits = marked ? text.substring(0, text.length() - 1) : text;
    if (number(digits) < 0) {
      throw error("the board's number");
    }
    return digits;
  }

  InputException error(String expected) {
    int tile = tile();
    if (tile >= 0) {
      return error(expected, "'" + text + "'");
    }
    int fault = 0;
    while (fault < text.length() - 1 && isDigit(text.charAt(fault))) {
      fault++;
    }
    return line.errorAt(index + fault, expected);
  }

  InputException error(String expected, String found) {
    return line.errorAt(index, expected, found);
  }

  private static int number(String digits) {
    for (int at = 0; at < digits.length(); at++) {
      if (!isDigit(digits.charAt(at))) {
        return -1;
      }
    }
    return digits.isEmpty() || digits.length() > MAX_DIGITS ? -1 : Integer.parseInt(digits);
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  private static boolean separates(char character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || SEPARATORS.indexOf(character) >= 0;
  }
}
