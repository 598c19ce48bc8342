package dev.statespace.puzzles.tiles;

import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One number on a line of the input, between blanks, punctuation, quotes or brackets.
 *
 * @param tile the tile, with 0 for the blank; negative if it is not one
 * @param startsRow whether a bracket, a bar or a slash parts it from the entry before
 */
record Entry(Line line, int index, String text, int tile, boolean startsRow) {
  /** No board has more entries, even with its number, so a longer line is not read further. */
  static final int MOST_ON_A_LINE = Tray.MAX_SIDE * Tray.MAX_SIDE + 1;

  private static final String PUNCTUATION = ",;\"'";
  private static final String BETWEEN_ROWS = "[](){}|/";
  private static final String BLANKS = "_xXbB*.-";
  private static final List<String> BLANK_WORDS = List.of("-1", "__", "None", "null");
  private static final int MAX_DIGITS = 9;
  private static final Pattern DECIMAL =
      Pattern.compile("\\d{1,9}(?:\\.\\d{0,20})?(?:[eE]\\+?\\d\\d?)?");

  /** The entries from an index on. */
  static List<Entry> of(Line line, int from) {
    List<Entry> entries = new ArrayList<>();
    String text = line.text();
    boolean startsRow = false;
    int start = from;
    for (int end = from; end <= text.length() && entries.size() <= MOST_ON_A_LINE; end++) {
      char character = end < text.length() ? text.charAt(end) : ' ';
      if (separates(character)) {
        if (end > start) {
          String word = text.substring(start, end);
          entries.add(new Entry(line, start, word, tileOf(word), startsRow));
          startsRow = false;
        }
        startsRow |= partsRows(character);
        start = end + 1;
      }
    }
    return entries;
  }

  /**
   * The tile for a word, which may be a whole number in a decimal's form: {@code 7.0} or {@code
   * 7e0}.
   */
  static int tileOf(String word) {
    if (word.length() == 1) {
      return tileOfLetter(word.charAt(0), false);
    }
    if (BLANK_WORDS.contains(word)) {
      return 0;
    }
    int tile = number(word);
    if (tile >= 0 || !DECIMAL.matcher(word).matches()) {
      return tile;
    }
    double value = Double.parseDouble(word);
    return value == (int) value ? (int) value : -1;
  }

  /** The tile for one character. In hexadecimal, {@code b} is 11 and not the blank. */
  static int tileOfLetter(char letter, boolean hexadecimal) {
    int digit = letter < 128 ? Character.digit(letter, hexadecimal ? 16 : 10) : -1;
    return digit < 0 && BLANKS.indexOf(letter) >= 0 ? 0 : digit;
  }

  /** It as a word with a character for each tile. */
  List<Entry> letters(boolean hexadecimal) {
    List<Entry> letters = new ArrayList<>();
    for (int at = 0; at < Math.min(text.length(), MOST_ON_A_LINE + 1); at++) {
      int letter = tileOfLetter(text.charAt(at), hexadecimal);
      letters.add(new Entry(line, index + at, text.substring(at, at + 1), letter, at == 0));
    }
    return letters;
  }

  /** It as the number before a board, which may be written {@code 7.} or {@code 7:} too. */
  String title() {
    boolean marked = ".:".indexOf(text.charAt(text.length() - 1)) >= 0;
    String digits = marked ? text.substring(0, text.length() - 1) : text;
    if (number(digits) < 0) {
      throw error("the board's number");
    }
    return digits;
  }

  static List<Integer> tilesOf(List<Entry> entries) {
    List<Integer> tiles = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      tiles.add(entry.tile);
    }
    return tiles;
  }

  /** Some programs number the blank as the last tile, such as 16. */
  static int blankOf(List<Entry> board) {
    return board.stream().anyMatch(entry -> entry.tile == 0) ? 0 : board.size();
  }

  /** Whether these are the blank and all the tiles of a board of their number. */
  static boolean areComplete(List<Entry> entries) {
    List<Integer> tiles = tilesOf(entries);
    Collections.replaceAll(tiles, blankOf(entries), 0);
    return tiles.size() >= 4 && Tray.isComplete(tiles);
  }

  InputException error(String expected) {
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
    return !isDigit(character)
        && (Character.isWhitespace(character)
            || Character.isSpaceChar(character)
            || PUNCTUATION.indexOf(character) >= 0
            || partsRows(character));
  }

  private static boolean partsRows(char character) {
    return BETWEEN_ROWS.indexOf(character) >= 0 || (character >= '─' && character <= '╿');
  }
}
