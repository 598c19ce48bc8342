package dev.statespace.puzzles.sokoban;

import dev.statespace.puzzles.sokoban.RunLengths.Square;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Turns a level's lines into a {@link Level}, or says why they are none. */
final class LevelReader {

  /** One estimate takes time cubic in the boxes, and a limit cannot stop it midway. */
  private static final int MOST_BOXES = 1000;

  private final Line first;
  private final List<List<Square>> rows = new ArrayList<>();

  LevelReader(List<Line> lines, SquareSigns signs) {
    first = lines.get(0);
    // A tab has no certain width, but those that indent every line alike do no harm.
    long tabs = lines.stream().mapToLong(LevelReader::leadingTabs).min().orElse(0);
    for (Line line : lines) {
      addRows(RunLengths.expand(line, (int) tabs, signs));
    }
  }

  Level read() {
    List<Square> players = all("@+");
    if (players.size() != 1) {
      throw players.isEmpty()
          ? first.error("a player (@ or +) in the level that starts here", "none")
          : error(players.get(1), "one player", "a second");
    }
    int width = rows.stream().mapToInt(List::size).max().orElseThrow();
    StringBuilder symbols = new StringBuilder();
    for (List<Square> row : rows) {
      row.forEach(square -> symbols.append(square.symbol()));
      symbols.append(" ".repeat(width - row.size()));
    }
    boolean[] floor = floor(symbols.toString(), width);
    int boxes = all("$*").size();
    int goals = all(".*+").size();
    if (boxes != goals) {
      throw first.error(
          "as many boxes as goals in the level that starts here", boxes + " and " + goals);
    }
    if (boxes > MOST_BOXES) {
      throw first.error("a level of at most " + MOST_BOXES + " boxes", Integer.toString(boxes));
    }
    return new Level(width, symbols.toString(), floor);
  }

  private void addRows(List<Square> squares) {
    boolean rowEnded = true;
    for (Square square : squares) {
      if (rowEnded) {
        rows.add(new ArrayList<>());
      }
      List<Square> row = rows.get(rows.size() - 1);
      rowEnded = square.symbol() == '|';
      if (!rowEnded) {
        row.add(square);
      }
      if (row.size() > Level.LONGEST_SIDE || rows.size() > Level.LONGEST_SIDE) {
        throw error(square, Level.SIZE_LIMIT, "a larger one");
      }
    }
  }

  /** Floods the level from the player, through boxes too. */
  private boolean[] floor(String symbols, int width) {
    boolean[] floor = new boolean[symbols.length()];
    int player = Math.max(symbols.indexOf('@'), symbols.indexOf('+'));
    floor[player] = true;
    Queue<Integer> waiting = new ArrayDeque<>(List.of(player));
    while (!waiting.isEmpty()) {
      int cell = waiting.remove();
      int row = cell / width;
      int column = cell % width;
      for (int[] next :
          new int[][] {
            {row, column - 1}, {row - 1, column}, {row, column + 1}, {row + 1, column}
          }) {
        if (!isDrawn(next[0], next[1])) {
          throw error(rows.get(row).get(column), "walls all around the player", "a way out here");
        }
        int neighbour = next[0] * width + next[1];
        if (symbols.charAt(neighbour) != '#' && !floor[neighbour]) {
          floor[neighbour] = true;
          waiting.add(neighbour);
        }
      }
    }
    return floor;
  }

  private boolean isDrawn(int row, int column) {
    return row >= 0 && row < rows.size() && column >= 0 && column < rows.get(row).size();
  }

  private List<Square> all(String symbols) {
    return rows.stream()
        .flatMap(List::stream)
        .filter(square -> symbols.indexOf(square.symbol()) >= 0)
        .toList();
  }

  private static long leadingTabs(Line line) {
    return line.text().chars().takeWhile(character -> character == '\t').count();
  }

  private static InputException error(Square square, String expected, String found) {
    return square.line().errorAt(square.index(), expected, found);
  }
}
