package dev.statespace.puzzles.rushhour;

import static dev.statespace.puzzles.rushhour.Car.CELLS;
import static dev.statespace.puzzles.rushhour.Car.SIDE;

import dev.statespace.plugin.Instance;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads boards in any mix of three forms: {@code MOVES BOARD STATES} as in Michael Fogleman's
 * database, 36 characters alone, or six rows. Any other line is a title, unless it is so like a
 * board that it must be a damaged one.
 */
final class BoardReader {
  private final Input input;

  BoardReader(Input input) {
    this.input = input;
  }

  List<Instance> readAll() {
    Input top = input.copy();
    List<Instance> instances = new ArrayList<>();
    String title = "";
    while (input.hasNext()) {
      Line line = input.nextLine("a board");
      int board = boardWord(line);
      if (board >= 0 || (isRow(line) && !isHeading(line))) {
        instances.add((board >= 0 ? readLine(line, board) : readRows(line)).titled(title));
        title = "";
      } else {
        title = line.text().replaceFirst("^[\\s#;]+", "");
      }
    }
    if (instances.isEmpty()) {
      throw top.error("a board: 36 characters, or six rows of six");
    }
    return instances;
  }

  private static Instance readLine(Line line, int boardWord) {
    List<Token> words = line.tokens();
    if (boardWord > 1) {
      throw words.get(1).error("the board after the number of moves");
    }
    String text = words.get(boardWord).text();
    int from = line.text().indexOf(text);
    Board board = new Board();
    board.add(line, from, from + text.length(), CELLS);
    if (words.size() > boardWord + 1) {
      words.get(boardWord + 1).toLong("the number of reachable states", 0, Long.MAX_VALUE);
    }
    if (words.size() > boardWord + 2) {
      throw words.get(boardWord + 2).error("the end of the line");
    }
    Instance instance = Instance.of(board.toJam());
    if (boardWord == 0) {
      return instance;
    }
    int moves = words.get(0).toInt("the fewest moves", -1, Integer.MAX_VALUE);
    return instance.stating(moves < 0 ? Double.POSITIVE_INFINITY : moves, 0);
  }

  private Instance readRows(Line first) {
    Board board = new Board();
    for (int row = 1; row <= SIDE; row++) {
      Line line = row == 1 ? first : input.nextLine("row " + row + " of the board's six");
      board.add(line, 0, line.text().length(), SIDE);
    }
    return Instance.of(board.toJam());
  }

  /** The index of the word that is meant as a whole board; -1 if there is none. */
  private static int boardWord(Line line) {
    List<Token> words = line.tokens();
    for (int at = 0; at < words.size() && !isComment(line); at++) {
      String word = words.get(at).text();
      boolean mostlySymbols = 4 * foreign(word) <= word.length() && hasEmptyCell(word);
      boolean asLongAsABoard = word.length() == CELLS && word.matches("[A-Za-z.]+");
      if ((word.length() > SIDE + 2 && mostlySymbols) || asLongAsABoard) {
        return at;
      }
    }
    return -1;
  }

  private static boolean isRow(Line line) {
    String cells = line.text().replaceAll("[\\s\\uFEFF]", "");
    boolean nearly = Math.abs(cells.length() - SIDE) <= 1 && hasEmptyCell(cells);
    return !isComment(line) && (nearly ? foreign(cells) <= 1 : cells.matches("[A-Zx]{6}"));
  }

  /** A word such as EXPERT could be a full row, but not with no rows or a whole board below it. */
  private boolean isHeading(Line line) {
    int rowsBelow = 0;
    for (Input ahead = input.copy(); rowsBelow <= SIDE && ahead.hasNext(); rowsBelow++) {
      if (!isRow(ahead.nextLine("a row"))) {
        break;
      }
    }
    return !hasEmptyCell(line.text()) && (rowsBelow == 0 || rowsBelow == SIDE);
  }

  private static boolean isComment(Line line) {
    return "#;".indexOf(line.tokens().get(0).text().charAt(0)) >= 0;
  }

  private static boolean hasEmptyCell(String text) {
    return text.indexOf('o') >= 0 || text.indexOf('.') >= 0;
  }

  private static long foreign(String text) {
    return text.chars().filter(character -> !Board.isSymbol(character)).count();
  }
}
