package dev.statespace.puzzles.knights;

import static dev.statespace.puzzles.knights.Boards.KNIGHTS;
import static dev.statespace.puzzles.knights.Boards.SIDE;

import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;

/** Reads one board of five rows. The empty square is a space or a star. */
final class BoardReader {
  private static final String FULL_ROW = "a row of 5 squares";

  private final List<Line> rows = new ArrayList<>();
  private final StringBuilder squares = new StringBuilder();

  private BoardReader() {}

  /** Reads the next board; {@code which} names it in errors. */
  static long read(Input input, String which) {
    BoardReader reader = new BoardReader();
    for (int row = 1; row <= SIDE; row++) {
      reader.add(input.nextLine("row " + row + " of " + which));
    }
    return reader.board();
  }

  private void add(Line row) {
    String text = row.text();
    for (int column = 0; column < Math.min(SIDE, text.length()); column++) {
      if ("01 *".indexOf(text.charAt(column)) < 0) {
        throw row.errorAt(column, "'0', '1', or a space or '*' for the empty square");
      }
    }
    if (text.length() > SIDE || text.length() < SIDE - 1) {
      throw wrongLength(row);
    }
    rows.add(row);
    // Editors trim an empty square from the end of its row.
    squares.append((text + " ").replace('*', ' '), 0, SIDE);
  }

  private long board() {
    int empty = squares.indexOf(" ");
    int second = squares.indexOf(" ", empty + 1);
    if (second >= 0) {
      throw twoEmptySquares(second);
    }
    if (empty < 0) {
      throw rows.get(0).error("an empty square in the board that starts here", "25 knights");
    }
    int black = squaresOf('1', "black");
    squaresOf('0', "white");
    return Boards.of(black, empty);
  }

  /** The squares that hold one colour, of which there must not be too many. */
  private int squaresOf(char knight, String colour) {
    int found = 0;
    for (int square = 0; square < Boards.SQUARES; square++) {
      found |= squares.charAt(square) == knight ? 1 << square : 0;
      if (Integer.bitCount(found) > KNIGHTS) {
        throw errorAt(square, "12 " + colour + " knights ('" + knight + "')", "a 13th");
      }
    }
    return found;
  }

  private InputException twoEmptySquares(int second) {
    for (Line row : rows) {
      if (row.text().length() < SIDE) {
        return wrongLength(row);
      }
    }
    return errorAt(second, "one empty square", "a second");
  }

  private static InputException wrongLength(Line row) {
    int length = row.text().length();
    return row.errorAt(Math.min(length, SIDE), FULL_ROW, "a row of " + length);
  }

  private InputException errorAt(int square, String expected, String found) {
    return rows.get(square / SIDE).errorAt(square % SIDE, expected, found);
  }
}
