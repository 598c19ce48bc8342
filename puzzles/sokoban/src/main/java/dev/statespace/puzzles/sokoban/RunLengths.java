package dev.statespace.puzzles.sokoban;

import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * Expands a line of a level: {@code 4#} is four walls, {@code 2(#-)} repeats a group, and {@code |}
 * ends a row. Every spelling of a square becomes XSB's.
 */
final class RunLengths {
  /** A square or a row's end, and the place in the input that it came from. */
  record Square(char symbol, Line line, int index) {}

  private static final int DEEPEST = 10;
  private static final int MOST_SQUARES = Level.LONGEST_SIDE * (Level.LONGEST_SIDE + 1);

  private final Line line;
  private final String text;
  private final SquareSigns signs;
  private int at;

  private RunLengths(Line line, int from, SquareSigns signs) {
    this.line = line;
    this.signs = signs;
    text = SquareSigns.content(line);
    at = from;
  }

  /** The squares from an index on. */
  static List<Square> expand(Line line, int from, SquareSigns signs) {
    return new RunLengths(line, from, signs).sequence(0);
  }

  private List<Square> sequence(int depth) {
    List<Square> squares = new ArrayList<>();
    while (at < text.length() && (depth == 0 || text.charAt(at) != ')')) {
      int start = at;
      int count = count();
      List<Square> item = item(depth);
      if (squares.size() + (long) count * item.size() > MOST_SQUARES) {
        throw line.errorAt(start, Level.SIZE_LIMIT, "a larger one");
      }
      for (int copy = 0; copy < count; copy++) {
        squares.addAll(item);
      }
    }
    return squares;
  }

  private int count() {
    int start = at;
    int count = 0;
    for (; at < text.length() && isCount(text.charAt(at)); at++) {
      count = Math.min(MOST_SQUARES + 1, 10 * count + text.charAt(at) - '0');
    }
    if (at > start && count == 0) {
      throw line.errorAt(start, "a run length of 1 or more");
    }
    return at == start ? 1 : count;
  }

  private boolean isCount(char sign) {
    return sign >= '0' && sign <= '9' && signs.meaning(sign) == SquareSigns.NOTHING;
  }

  private List<Square> item(int depth) {
    if (text.startsWith("(", at) && depth < DEEPEST) {
      at++;
      List<Square> group = sequence(depth + 1);
      if (at == text.length()) {
        throw line.errorAt(at, "')'");
      }
      at++;
      return group;
    }
    char meaning = at < text.length() ? signs.meaning(text.charAt(at)) : SquareSigns.NOTHING;
    if (meaning == SquareSigns.NOTHING) {
      throw line.errorAt(at, "a square: one of # @ + $ * . or a space, - or _");
    }
    return List.of(new Square(meaning, line, at++));
  }
}
