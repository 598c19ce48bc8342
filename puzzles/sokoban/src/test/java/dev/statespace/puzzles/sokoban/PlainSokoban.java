package dev.statespace.puzzles.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules a step at a time on a level's text, with no pruning: the tests' oracle. */
final class PlainSokoban {
  private static final int WIDTH = 24;

  private PlainSokoban() {}

  /** The fewest pushes or moves; empty if there is no solution. */
  static Optional<Double> fewest(String level, Counted measure) {
    Set<String> done = new HashSet<>();
    Deque<Map.Entry<String, Double>> waiting = new ArrayDeque<>();
    waiting.add(Map.entry(padded(level), 0.0));
    while (!waiting.isEmpty()) {
      var next = waiting.remove();
      if (!next.getKey().contains("$")) {
        return Optional.of(next.getValue());
      }
      if (done.add(next.getKey())) {
        for (char letter : "lurdLURD".toCharArray()) {
          String after = step(next.getKey(), letter);
          if (!after.isEmpty() && measure == Counted.PUSHES && Character.isLowerCase(letter)) {
            waiting.addFirst(Map.entry(after, next.getValue()));
          } else if (!after.isEmpty()) {
            waiting.addLast(Map.entry(after, next.getValue() + 1));
          }
        }
      }
    }
    return Optional.empty();
  }

  static boolean isSolvedBy(String level, String lurd) {
    String board = padded(level);
    for (int at = 0; at < lurd.length() && !board.isEmpty(); at++) {
      board = step(board, lurd.charAt(at));
    }
    return !board.isEmpty() && !board.contains("$");
  }

  /** The board after a step; empty if the step is illegal. */
  private static String step(String board, char letter) {
    int step = new int[] {-1, -WIDTH, 1, WIDTH}["lurd".indexOf(Character.toLowerCase(letter))];
    int player = Math.max(board.indexOf('@'), board.indexOf('+'));
    char[] cells = board.toCharArray();
    if (Character.isUpperCase(letter)
        && !(turn(cells, player + step, "$*", " .")
            && turn(cells, player + 2 * step, " .", "$*"))) {
      return "";
    }
    turn(cells, player, "@+", " .");
    return turn(cells, player + step, " .", "@+") ? new String(cells) : "";
  }

  private static boolean turn(char[] cells, int cell, String from, String to) {
    int kind = from.indexOf(cells[cell]);
    if (kind >= 0) {
      cells[cell] = to.charAt(kind);
    }
    return kind >= 0;
  }

  private static String padded(String level) {
    return level
        .lines()
        .map(row -> row + " ".repeat(WIDTH - row.length()))
        .collect(Collectors.joining());
  }
}
