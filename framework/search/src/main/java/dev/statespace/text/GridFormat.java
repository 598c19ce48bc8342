package dev.statespace.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a puzzle writes its {@link Grid}: the characters, and whether the size stands above them.
 *
 * <pre>{@code
 * List<Grid> mazes = GridFormat.of(".#").withOneEach("SG").withBorder('#').readAll(input);
 * }</pre>
 *
 * <p>A header is {@code ROWS COLUMNS}, or one number for a square. Under a header, any blanks may
 * separate the rows; with none, each line to the end of the input is a row. A format is immutable.
 */
public final class GridFormat {
  private static final String DIGITS = "0123456789";

  private final String alphabet;
  private final String marks;
  private final char border;
  private final boolean headerRequired;

  private GridFormat(String alphabet, String marks, char border, boolean headerRequired) {
    for (char character : (alphabet + marks).toCharArray()) {
      if (character <= ' ' || character > '~') {
        throw new IllegalArgumentException(
            "a grid's characters must be visible ASCII, unlike " + Source.quote("" + character));
      }
    }
    this.alphabet = alphabet;
    this.marks = marks;
    this.border = border;
    this.headerRequired = headerRequired;
  }

  /** A grid of these visible ASCII characters, with an optional header and a border of zeros. */
  public static GridFormat of(String alphabet) {
    return new GridFormat(alphabet, "", '\0', false);
  }

  /** Adds characters that must each occur exactly once, such as the start and the goal. */
  public GridFormat withOneEach(String marks) {
    return new GridFormat(alphabet, marks, border, headerRequired);
  }

  /** Fills the border with this character, such as the wall's. */
  public GridFormat withBorder(char border) {
    return new GridFormat(alphabet, marks, border, headerRequired);
  }

  /** Demands the header {@code ROWS COLUMNS}, as a grid of digits must. */
  public GridFormat withRequiredHeader() {
    return new GridFormat(alphabet, marks, border, true);
  }

  /** Reads any title, the header if there is one, and the rows. */
  public Grid read(Input input) {
    Input header = input.copy();
    if (reachHeader(header) || headerRequired) {
      while (input.hasNext() && header.hasNext() && input.line() < header.line()) {
        input.nextLine("a title");
      }
      return readUnderHeader(input);
    }
    return readWithoutHeader(input);
  }

  /** Reads a whole input: one grid, and any more that follow it under headers of their own. */
  public List<Grid> readAll(Input input) {
    List<Grid> grids = new ArrayList<>();
    do {
      grids.add(read(input));
    } while (hasAnother(input));
    input.expectEnd();
    return grids;
  }

  /** Reads the rows alone, for a format whose header the caller has read. */
  public Grid read(Input input, int rows, int columns) {
    if (rows < 1 || columns < 1 || (long) rows * columns > Grid.MAX_CELLS) {
      throw input.error(sizeLimit(), rows + " x " + columns);
    }
    RowReader reader = new RowReader(input, alphabet, marks, rows, columns);
    Grid grid = reader.read(border);
    if (grid == null) {
      throw reader.fault();
    }
    return grid;
  }

  /**
   * Reads a header and its rows, in either case, if exactly those come next. Otherwise the input
   * stays where it is, for a puzzle that has other forms too.
   */
  public Optional<Grid> readIfExact(Input input) {
    Input ahead = input.copy();
    Optional<Token> first = ahead.peekToken();
    int rows = side(ahead);
    int columns = rows > 0 && numberFollows(ahead, first.orElseThrow()) ? side(ahead) : rows;
    Optional<Grid> grid = readIfExact(ahead, rows, columns);
    if (grid.isPresent()) {
      input.moveTo(ahead);
    }
    return grid;
  }

  /** The same for the rows alone. */
  public Optional<Grid> readIfExact(Input input, int rows, int columns) {
    if (rows < 1 || columns < 1 || (long) rows * columns > Grid.MAX_CELLS) {
      return Optional.empty();
    }
    Input ahead = input.copy().ignoreCase();
    Grid grid = new RowReader(ahead, alphabet, marks, rows, columns).read(border);
    if (grid != null) {
      input.moveTo(ahead);
    }
    return Optional.ofNullable(grid);
  }

  /** Reads a word: a side's length, or 0 if it is none. */
  private static int side(Input input) {
    Token word = input.hasNext() ? input.nextToken("a side") : null;
    boolean fits = word != null && word.isInteger() && word.text().length() < 10;
    return word != null && fits ? Integer.parseInt(word.text()) : 0;
  }

  /** Passes over titles, and says whether a header follows them. */
  private boolean reachHeader(Input input) {
    while (input.hasNext()) {
      Line line = input.peekLine().orElseThrow();
      Token first = input.peekToken().orElseThrow();
      // "Round 12 2024-05-01" is mostly digits, but its first word is no part of a grid.
      if (line.resembles(alphabet + marks + DIGITS) && !isWord(first.text())) {
        return first.isInteger();
      }
      input.nextLine("a title");
    }
    return false;
  }

  /** Whether another grid follows under a header of its own, for reading them one at a time. */
  public boolean hasAnother(Input input) {
    Input ahead = input.copy();
    // One row of digits too many is not a header.
    return reachHeader(ahead)
        && (!headerRequired || numberFollows(ahead, ahead.nextToken("the number of rows")));
  }

  private boolean isWord(String text) {
    int foreignLetters = 0;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (Character.isLetter(character) && (alphabet + marks).indexOf(character) < 0) {
        foreignLetters++;
      }
    }
    return foreignLetters > 1 && 2 * foreignLetters > text.length();
  }

  private Grid readUnderHeader(Input input) {
    Token first = input.nextToken("the number of rows");
    int rows = first.toInt("the number of rows", 1, Grid.MAX_CELLS);
    int columns = rows;
    if (headerRequired || numberFollows(input, first)) {
      columns = input.nextInt("the number of columns", 1, Grid.MAX_CELLS);
    }
    if ((long) rows * columns > Grid.MAX_CELLS) {
      throw first.error(sizeLimit(), rows + " x " + columns);
    }
    return read(input, rows, columns);
  }

  private static boolean numberFollows(Input input, Token first) {
    return input.hasNext()
        && input.line() == first.line()
        && input.peekToken().orElseThrow().isInteger();
  }

  private Grid readWithoutHeader(Input input) {
    Input top = input.copy();
    input.skipTitle(alphabet + marks + DIGITS);
    int columns = input.copy().nextToken("a grid").text().length();
    while (top.hasNext() && top.line() < input.line()) {
      // With no header to count the rows, a "title" as wide as they are may be one of them.
      Line title = top.nextLine("a title");
      if (title.text().strip().length() == columns) {
        throw title.error("a row of " + RowReader.choices(alphabet + marks));
      }
    }
    int rows = 0;
    for (Input ahead = input.copy(); ahead.hasNext() && (long) rows * columns <= Grid.MAX_CELLS; ) {
      List<Token> words = ahead.nextLine("a row").tokens();
      if (words.size() > 1) {
        throw words.get(1).error("the end of the row, which holds no blanks");
      }
      rows++;
    }
    return read(input, rows, columns);
  }

  private static String sizeLimit() {
    return "a grid of 1 to 100,000,000 cells";
  }
}
