package dev.statespace.puzzles.knights.example;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;

/** A whole plugin, to copy: {@code statespace solve my-knights --plugin Knights.java FILE}. */
public final class Knights implements Puzzle {
  /** The board to reach. Squares count from 0 to 24, row by row from the top left. */
  public static final Board GOAL = new Board(0b00000_10000_11000_11110_11111, 12);

  /** A state: the black knights' squares, a bit each, and the empty square. The rest are white. */
  public record Board(int black, int empty) implements State {}

  /** The rules: a knight jumps into the one empty square. */
  public record Sorting(Board start) implements Problem<Board> {
    @Override
    public boolean isGoal(Board board) {
      return board.equals(GOAL);
    }

    @Override
    public List<Successor<Board>> successors(Board board) {
      List<Successor<Board>> moves = new ArrayList<>(8);
      int to = board.empty();
      for (int from = 0; from < 25; from++) {
        if (Math.abs((from / 5 - to / 5) * (from % 5 - to % 5)) == 2) {
          boolean isBlack = (board.black() & 1 << from) != 0;
          int black = isBlack ? board.black() - (1 << from) + (1 << to) : board.black();
          moves.add(Successor.of(JUMPS[from][to], new Board(black, from)));
        }
      }
      return moves;
    }

    /** Each knight that is not on a square of its colour must move. */
    @Override
    public Heuristic<Board> heuristic() {
      return board -> {
        int wrongSquares = (board.black() ^ GOAL.black()) | 1 << GOAL.empty();
        return Integer.bitCount(wrongSquares & ~(1 << board.empty()));
      };
    }
  }

  /** The moves' names as in chess, such as {@code c3-b1}, with a1 at the bottom left. */
  private static final String[][] JUMPS = new String[25][25];

  static {
    for (int from = 0; from < 25; from++) {
      for (int to = 0; to < 25; to++) {
        JUMPS[from][to] = square(from) + "-" + square(to);
      }
    }
  }

  private static String square(int number) {
    return "abcde".charAt(number % 5) + Integer.toString(5 - number / 5);
  }

  @Override
  public String name() {
    return "my-knights";
  }

  /** Reads a count, and five rows for each board: 1 is black, 0 is white and a star is empty. */
  @Override
  public List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    for (int left = input.nextInt("the number of boards", 0, 1_000_000); left > 0; left--) {
      Input top = input.copy();
      var rows = GridFormat.of("01").withOneEach("*").read(input, 5, 5).rowTexts();
      String squares = String.join("", rows);
      String bits = new StringBuilder(squares.replace('*', '0')).reverse().toString();
      Board board = new Board(Integer.parseInt(bits, 2), squares.indexOf('*'));
      if (Integer.bitCount(board.black()) != 12) {
        throw top.error("a board with 12 knights of each colour");
      }
      instances.add(Instance.of(new Sorting(board)));
    }
    input.expectEnd();
    return instances;
  }

  @Override
  public List<Example> examples() {
    return List.of(new Example("seven-moves", "1\n11111\n00101\n001*1\n00101\n00100\n"));
  }
}
