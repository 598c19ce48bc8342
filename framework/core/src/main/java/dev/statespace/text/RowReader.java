package dev.statespace.text;

import java.util.Arrays;

/** Checks a grid's rows and copies them inside a border, in one pass over the bytes. */
final class RowReader {
  /** Set in the table for a mark or a stray byte: a row that has one gets a second look. */
  private static final int NOTABLE = 0x80;

  private final Input input;
  private final Source source;
  private final String alphabet;
  private final String marks;
  private final int rows;
  private final int columns;
  private final byte[] table = new byte[256];
  private final int[] markCells;
  private final int[] markLines;

  RowReader(Input input, String alphabet, String marks, int rows, int columns) {
    this.input = input;
    this.source = input.source();
    this.alphabet = alphabet;
    this.marks = marks;
    this.rows = rows;
    this.columns = columns;
    this.markCells = new int[marks.length()];
    this.markLines = new int[marks.length()];
    Arrays.fill(table, (byte) NOTABLE);
    for (char character = '!'; character <= '~'; character++) {
      char meant = meaning(character);
      if (alphabet.indexOf(meant) >= 0 && marks.indexOf(meant) < 0) {
        table[character] = (byte) meant;
      }
    }
  }

  Grid read(char border) {
    int stride = columns + 2;
    int start = input.wordStart();
    int firstLine = input.line();
    // A header may claim more than the file holds: take room only for the rows that can exist.
    int possibleRows = Math.min(rows, (source.bytes.length - start) / columns);
    byte[] cells = new byte[possibleRows == 0 ? 0 : (possibleRows + 2) * stride];
    for (int row = 1; row <= rows; row++) {
      readRow(row, cells, row * stride + 1);
      cells[row * stride] = (byte) border;
      cells[row * stride + stride - 1] = (byte) border;
    }
    Arrays.fill(cells, 0, stride, (byte) border);
    Arrays.fill(cells, cells.length - stride, cells.length, (byte) border);
    for (int mark = 0; mark < marks.length(); mark++) {
      if (markLines[mark] == 0) {
        String expected = "one '" + marks.charAt(mark) + "' in the grid that starts here";
        throw source.error(firstLine, start, expected, "none");
      }
    }
    return new Grid(rows, columns, cells, marks, markCells);
  }

  private void readRow(int row, byte[] cells, int firstCell) {
    int from = input.wordStart();
    if (from == source.bytes.length) {
      throw input.error("row " + row + " of " + rows);
    }
    int to = from + columns;
    if (to > source.bytes.length
        || (translate(source.bytes, from, cells, firstCell) & NOTABLE) != 0
        || !source.endsWord(to)) {
      inspect(from, cells, firstCell);
    }
    input.moveTo(to);
  }

  /** The hot loop has no branch: it returns the union of the bytes that it wrote. */
  private int translate(byte[] bytes, int from, byte[] cells, int firstCell) {
    int union = 0;
    for (int column = 0; column < columns; column++) {
      byte cell = table[bytes[from + column] & 0xFF];
      cells[firstCell + column] = cell;
      union |= cell;
    }
    return union;
  }

  /** Finds the row's marks, or its first fault. */
  private void inspect(int from, byte[] cells, int firstCell) {
    int end = source.wordEnd(from);
    int to = Math.min(end, from + columns);
    for (int at = from; at < to; at++) {
      if (table[source.bytes[at] & 0xFF] == (byte) NOTABLE) {
        char mark = noteMark(at, end, firstCell + at - from);
        if (end - from == columns) {
          cells[firstCell + at - from] = (byte) mark;
        }
      }
    }
    if (end - from != columns) {
      String found = "a row of " + source.text(from, end).length();
      throw source.error(input.line(), to, "a row of " + columns + " cells", found);
    }
  }

  private char noteMark(int at, int wordEnd, int cell) {
    char character = meaning((char) (source.bytes[at] & 0xFF));
    int mark = marks.indexOf(character);
    if (mark < 0) {
      int stray = Encodings.decode(source.bytes, at, wordEnd).codePointAt(0);
      String found = Source.quote(Character.toString(stray));
      throw source.error(input.line(), at, choices(alphabet + marks), found);
    }
    if (markLines[mark] != 0) {
      String found = "a second; the first is on line " + markLines[mark];
      throw source.error(input.line(), at, "one '" + character + "'", found);
    }
    markCells[mark] = cell;
    markLines[mark] = input.line();
    return character;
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
