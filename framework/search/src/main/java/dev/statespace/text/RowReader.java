package dev.statespace.text;

import static dev.statespace.text.Source.EACH_BYTE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a grid's rows and notes where they and its marks are. */
final class RowReader {
  private final Input input;
  private final Source source;
  private final String alphabet;
  private final String marks;
  private final int rows;
  private final int columns;

  /** One for each byte that stands for itself; zero for a mark or a stray. */
  private final int[] plain = new int[256];

  private final int[] markCells;
  private final int[] markLines;
  private boolean hasLowerCase;
  private @Nullable InputException fault;

  RowReader(Input input, String alphabet, String marks, int rows, int columns) {
    this.input = input;
    this.source = input.source();
    this.alphabet = alphabet;
    this.marks = marks;
    this.rows = rows;
    this.columns = columns;
    this.markCells = new int[marks.length()];
    this.markLines = new int[marks.length()];
    for (int at = 0; at < alphabet.length(); at++) {
      char character = alphabet.charAt(at);
      plain[character] = marks.indexOf(character) < 0 ? 1 : 0;
    }
  }

  /** The grid, or null if the rows have a {@link #fault}. */
  @Nullable Grid read(char border) {
    int stride = columns + 2;
    int start = input.wordStart();
    int firstLine = input.line();
    // A header may claim more than the file holds: take room only for the rows that can exist.
    int possibleRows = Math.min(rows, (source.bytes.length - start) / columns);
    int[] starts = new int[possibleRows];
    for (int row = 1; row <= rows; row++) {
      int from = readRow(row, row * stride + 1);
      if (fault != null) {
        return null;
      }
      starts[row - 1] = from;
    }
    for (int mark = 0; mark < marks.length(); mark++) {
      if (markLines[mark] == 0) {
        String expected = "one '" + marks.charAt(mark) + "' in the grid that starts here";
        fault = source.error(firstLine, start, expected, "none");
        return null;
      }
    }
    RowText text = new RowText(source.bytes, starts, columns, border, hasLowerCase);
    return new Grid(rows, columns, text, marks, markCells);
  }

  /** Why there is no grid. */
  InputException fault() {
    return Objects.requireNonNull(fault);
  }

  /** Checks a row, and gives where it starts. */
  private int readRow(int row, int firstCell) {
    int from = input.wordStart();
    int to = from + columns;
    if (from == source.bytes.length) {
      fault = input.error("row " + row + " of " + rows);
    } else if (to > source.bytes.length
        || !isPlain(source.bytes, from, to)
        || !source.endsWord(to)) {
      inspect(from, firstCell);
    }
    input.moveTo(Math.min(to, source.bytes.length));
    return from;
  }

  /** The hot loop, with no branch and no store. */
  private boolean isPlain(byte[] bytes, int from, int to) {
    int at = from;
    if (alphabet.length() == 2 && plain[alphabet.charAt(0)] + plain[alphabet.charAt(1)] == 2) {
      at += (to - from) / Long.BYTES * Long.BYTES;
      if (!holdsOnlyTheTwo(from, at)) {
        return false;
      }
    }
    int all = 1;
    for (; at < to; at++) {
      all &= plain[bytes[at] & 0xFF];
    }
    return all == 1;
  }

  /** Walls and floor, eight cells at a time: a sum's top bit is set where two characters differ. */
  private boolean holdsOnlyTheTwo(int from, int to) {
    ByteBuffer words = ByteBuffer.wrap(source.bytes).order(ByteOrder.nativeOrder());
    long one = alphabet.charAt(0) * EACH_BYTE;
    long other = alphabet.charAt(1) * EACH_BYTE;
    long strays = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = words.getLong(at);
      strays |= word | (((word ^ one) + 0x7F * EACH_BYTE) & ((word ^ other) + 0x7F * EACH_BYTE));
    }
    return (strays & Source.TOP_BITS) == 0;
  }

  /** Takes a row cell by cell, to find its marks and its lower case, or its first fault. */
  private void inspect(int from, int firstCell) {
    int end = source.wordEnd(from);
    int to = Math.min(end, from + columns);
    for (int at = from; at < to && fault == null; at++) {
      char character = meaning((char) (source.bytes[at] & 0xFF));
      if (plain[character] == 0) {
        noteMark(character, at, firstCell + at - from);
      }
      hasLowerCase |= character != source.bytes[at];
    }
    if (fault == null && end - from != columns) {
      String found = "a row of " + source.text(from, end).length();
      fault = source.error(input.line(), to, "a row of " + columns + " cells", found);
    }
  }

  private void noteMark(char character, int at, int cell) {
    int mark = marks.indexOf(character);
    if (mark < 0) {
      int stray = source.decode(at, source.wordEnd(at)).codePointAt(0);
      String found = Source.quote(Character.toString(stray));
      fault = source.error(input.line(), at, choices(alphabet + marks), found);
    } else if (markLines[mark] != 0) {
      String found = "a second; the first is on line " + markLines[mark];
      fault = source.error(input.line(), at, "one '" + character + "'", found);
    } else {
      markCells[mark] = cell;
      markLines[mark] = input.line();
    }
  }

  private char meaning(char character) {
    boolean lower = character >= 'a' && character <= 'z';
    return source.upperCase && lower ? Character.toUpperCase(character) : character;
  }

  /** Lists characters for a message: {@code '.', '#' or 'S'}. */
  static String choices(String characters) {
    StringBuilder list = new StringBuilder();
    for (int at = 0; at < characters.length(); at++) {
      if (at > 0) {
        list.append(at == characters.length() - 1 ? " or " : ", ");
      }
      list.append('\'').append(characters.charAt(at)).append('\'');
    }
    return list.toString();
  }
}
