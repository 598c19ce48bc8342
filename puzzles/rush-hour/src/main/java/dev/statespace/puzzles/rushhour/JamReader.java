package dev.statespace.puzzles.rushhour;

import dev.statespace.puzzles.rushhour.Board.Cell;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads boards in any mix of three forms: {@code MOVES BOARD STATES} as in Michael Fogleman's
 * database, all the cells on one line, or rows. A line that could be none of them is a title.
 */
final class JamReader {
  /**
   * A board with what its file says about it.
   *
   * @param cells row by row
   * @param size its shape
   * @param title the line above it, or nothing
   * @param statedMoves the fewest moves, if its line gives them
   */
  record Entry(List<Cell> cells, LotSize size, String title, OptionalDouble statedMoves) {}

  /** What parts cells or rows, encloses them as a program does, or draws the exit. */
  private static final String SPACERS = ",;|/[](){}\"'=>";

  private static final int SMALLEST_LINE = 16;
  private static final Pattern RUN = Pattern.compile("([-\\w.])\\1++");

  private final Input input;
  private final Optional<Integer> rows;

  JamReader(Input input, Optional<Integer> rows) {
    this.input = input;
    this.rows = rows;
  }

  /** The next board, if there is one. */
  Optional<Entry> next() {
    String title = "";
    while (input.hasNext()) {
      List<List<Cell>> block = block(input.copy());
      Line line = input.nextLine("a board");
      List<Token> words = words(line);
      if (startsBoard(block)) {
        return Optional.of(readRows(block, title));
      }
      if (isList(words) && words.size() >= SMALLEST_LINE) {
        List<Cell> cells = cells(words);
        return Optional.of(new Entry(cells, sizeOfLine(cells), title, OptionalDouble.empty()));
      }
      if (areRows(words)) {
        LotSize size = new LotSize(words.size(), words.get(0).text().length());
        return Optional.of(new Entry(letters(words), size, title, OptionalDouble.empty()));
      }
      if (words.stream().anyMatch(word -> isBoard(word.text()))) {
        return Optional.of(readLine(words, title));
      }
      title =
          words.isEmpty() && !isComment(line) ? title : line.text().replaceFirst("^[\\s#;]+", "");
    }
    return Optional.empty();
  }

  private Entry readLine(List<Token> words, String title) {
    int at = isBoard(words.get(0).text()) ? 0 : 1;
    OptionalDouble stated = OptionalDouble.empty();
    if (at == 1) {
      int moves = words.get(0).toInt("the fewest moves", -1, Integer.MAX_VALUE);
      stated = OptionalDouble.of(moves < 0 ? Double.POSITIVE_INFINITY : moves);
    }
    if (words.size() > at + 1) {
      words.get(at + 1).toLong("the number of reachable states", 0, Long.MAX_VALUE);
    }
    if (words.size() > at + 2) {
      throw words.get(at + 2).error("the end of the line");
    }
    List<Cell> cells = letters(words.subList(at, at + 1));
    return new Entry(cells, sizeOfLine(cells), title, stated);
  }

  /** A square, unless the rows are stated. */
  private LotSize sizeOfLine(List<Cell> cells) {
    int height = rows.orElse((int) Math.round(Math.sqrt(cells.size())));
    LotSize size = new LotSize(height, rows.isPresent() ? cells.size() / height : height);
    if (size.cells() != cells.size() || !size.isAllowed()) {
      String expected = rows.map(n -> n + " rows of one length").orElse(size.cells() + " cells");
      throw cells.get(0).error("a board of " + expected + ", or rows=N", cells.size() + " cells");
    }
    return size;
  }

  /** The first row is read already. */
  private Entry readRows(List<List<Cell>> block, String title) {
    int columns = block.get(0).size();
    int due = rows.orElse(columns);
    LotSize size = new LotSize(height(block, due), columns);
    List<Cell> cells = new ArrayList<>(block.get(0));
    for (List<Cell> row : block.subList(1, size.rows())) {
      input.nextLine("a row");
      cells.addAll(row);
    }
    int below = cells.get(cells.size() - 1).word().line() + 1;
    boolean damaged =
        input
            .peekLine()
            .filter(next -> next.number() == below && !words(next).isEmpty())
            .isPresent();
    if (size.rows() < due && (damaged || rows.isPresent() || !size.isAllowed())) {
      throw input.error("row " + (size.rows() + 1) + " of " + due + ", of " + columns + " cells");
    }
    return new Entry(cells, size, title, OptionalDouble.empty());
  }

  /** Joins paragraphs while they fit the board. A long one is several boards with no gap. */
  private int height(List<List<Cell>> block, int due) {
    int height = 0;
    for (int end = 1; end <= block.size() && height < due; end++) {
      if (end == block.size() || lineOf(block.get(end)) > lineOf(block.get(end - 1)) + 1) {
        if (end > due) {
          boolean isTall = rows.isEmpty() && end < 2 * due && end <= LotSize.LONGEST_SIDE;
          return height > 0 ? height : isTall && startsBoard(block.subList(due, end)) ? end : due;
        }
        height = end;
      }
    }
    return height;
  }

  private static int lineOf(List<Cell> row) {
    return row.get(0).word().line();
  }

  /** The next lines that could be rows of one width, as many as the largest board has and one. */
  private static List<List<Cell>> block(Input ahead) {
    List<List<Cell>> block = new ArrayList<>();
    while (ahead.hasNext() && block.size() <= LotSize.LONGEST_SIDE) {
      List<Token> words = words(ahead.nextLine("a row"));
      boolean isWord = words.size() == 1 && words.get(0).text().length() <= LotSize.LONGEST_SIDE;
      List<Cell> row = isWord || isList(words) ? cells(words) : List.of();
      if (row.size() < LotSize.SHORTEST_SIDE
          || row.size() > LotSize.LONGEST_SIDE
          || (!block.isEmpty() && row.size() != block.get(0).size())) {
        break;
      }
      block.add(row);
    }
    return block;
  }

  /** Whether the first line is a row, and neither a word such as EXPERT nor a whole small board. */
  private boolean startsBoard(List<List<Cell>> block) {
    if (block.isEmpty()) {
      return false;
    }
    List<Cell> row = block.get(0);
    String text = text(row);
    if (row.size() == SMALLEST_LINE
        || (rows.isPresent() && isBoard(text) && row.size() % rows.get() == 0)) {
      // Every whole board has a red car, and only one row does.
      return block.size() >= LotSize.SHORTEST_SIDE
          && block.stream().anyMatch(line -> !text(line).matches(".*([AXxr])\\1.*"));
    }
    if (text.matches("-+|\\d+|_+") && block.size() == 1) {
      return false;
    }
    if (isMostlyCells(text) || !text.matches("[\\p{L}\\d:!?-]*+") || row.get(1).index() == 0) {
      return true;
    }
    // In a row, each car goes on beside itself or below.
    return block.size() > 1
        && IntStream.range(0, row.size())
            .allMatch(
                at ->
                    "ox-0".indexOf(text.charAt(at)) >= 0
                        || text.contains(row.get(at).symbol().repeat(2))
                        || row.get(at).symbol().equals(block.get(1).get(at).symbol()));
  }

  /** Whether a word is meant as a whole board, even a damaged one. */
  private static boolean isBoard(String word) {
    return (word.length() > LotSize.USUAL_SIDE + 2 && isMostlyCells(word))
        || (word.length() >= SMALLEST_LINE && RUN.matcher(word).results().count() > 2);
  }

  private static boolean isMostlyCells(String word) {
    long others = word.chars().filter(c -> !Board.isCapital(c) && "o.x".indexOf(c) < 0).count();
    return 4 * others < word.length() && (word.contains("o") || word.contains("."));
  }

  /** Whether words of one length are the rows of a board, as in {@code ..../..B./AAB./....}. */
  private static boolean areRows(List<Token> words) {
    return words.size() >= LotSize.SHORTEST_SIDE
        && words.stream().map(word -> word.text().length()).distinct().count() == 1
        && new LotSize(words.size(), words.get(0).text().length()).isAllowed()
        && isBoard(text(letters(words)));
  }

  /** Whether the words are one cell each, but for a few that may be damaged. */
  private static boolean isList(List<Token> words) {
    long others = words.stream().filter(word -> !word.text().matches(".|-?\\d[\\d.eE+]*+")).count();
    return words.size() > 1
        && others <= words.size() / LotSize.USUAL_SIDE
        && words.stream().noneMatch(word -> isBoard(word.text()));
  }

  private static boolean isComment(Line line) {
    return line.withoutComment().isBlank() || line.text().strip().matches(";[^;]*+");
  }

  /** None for a comment or for the top or bottom of a frame. */
  private static List<Token> words(Line line) {
    return isComment(line) || line.text().matches("\\s*+(?:\\+[-+ ]*+|```.*)")
        ? List.of()
        : line.tokens(SPACERS);
  }

  private static List<Cell> cells(List<Token> words) {
    return words.size() == 1
        ? letters(words)
        : words.stream().map(word -> new Cell(word.text(), word, 0)).toList();
  }

  private static List<Cell> letters(List<Token> words) {
    List<Cell> cells = new ArrayList<>();
    for (Token word : words) {
      String text = word.text();
      if (text.length() > LotSize.LONGEST_SIDE * LotSize.LONGEST_SIDE) {
        throw word.error("a board of at most 16 x 16 cells");
      }
      for (int at = 0; at < text.length(); at++) {
        cells.add(new Cell(text.substring(at, at + 1), word, at));
      }
    }
    return cells;
  }

  private static String text(List<Cell> cells) {
    return cells.stream().map(Cell::symbol).collect(Collectors.joining());
  }
}
