package dev.statespace.benchmarks.records;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/** The knights. */
public final class RecordKnights implements Problem<RecordKnights.Board> {
  /** A state: a bit for each black knight's square, and the number of the empty square. */
  public record Board(int black, int empty) implements State {}

  private static final Board GOAL = board("11111" + "01111" + "00*11" + "00001" + "00000");
  private static final int[][] JUMPS = {
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
  };

  private final Board start;

  /** The board with these squares. */
  public RecordKnights(String squares) {
    start = board(squares);
  }

  private static Board board(String squares) {
    int black = 0;
    for (int square = 0; square < squares.length(); square++) {
      black |= squares.charAt(square) == '1' ? 1 << square : 0;
    }
    return new Board(black, squares.indexOf('*'));
  }

  @Override
  public Board start() {
    return start;
  }

  @Override
  public boolean isGoal(Board board) {
    return board.equals(GOAL);
  }

  @Override
  public List<Successor<Board>> successors(Board board) {
    List<Successor<Board>> successors = new ArrayList<>();
    int empty = board.empty();
    for (int[] jump : JUMPS) {
      int row = empty / 5 + jump[0];
      int column = empty % 5 + jump[1];
      if (row >= 0 && row < 5 && column >= 0 && column < 5) {
        int from = row * 5 + column;
        int black = (board.black() & ~(1 << from)) | (board.black() >> from & 1) << empty;
        successors.add(Successor.of("jump", new Board(black, from)));
      }
    }
    return successors;
  }

  @Override
  public Heuristic<Board> heuristic() {
    return board -> {
      int wrongColour = (board.black() ^ GOAL.black()) | 1 << GOAL.empty();
      return Integer.bitCount(wrongColour & ~(1 << board.empty()));
    };
  }
}
