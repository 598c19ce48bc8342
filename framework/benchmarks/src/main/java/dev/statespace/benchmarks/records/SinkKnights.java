package dev.statespace.benchmarks.records;

import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import java.util.stream.IntStream;

/** The knights: the puzzle's plain form, with a sink in place of its list. */
public final class SinkKnights implements SinkProblem<SinkKnights.Board> {
  /** A state: a bit for each black knight's square, and the number of the empty square. */
  public record Board(int black, int empty) implements State {}

  private static final Board GOAL = board("11111" + "01111" + "00*11" + "00001" + "00000");
  private static final int[][] JUMPS_INTO =
      IntStream.range(0, 25)
          .mapToObj(to -> IntStream.range(0, 25).filter(from -> isJump(from, to)).toArray())
          .toArray(int[][]::new);

  private final Board start;

  /** The board with these squares. */
  public SinkKnights(String squares) {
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
  public void successors(Board board, SuccessorSink<Board> sink) {
    int empty = board.empty();
    for (int from : JUMPS_INTO[empty]) {
      int black = (board.black() & ~(1 << from)) | (board.black() >> from & 1) << empty;
      sink.add("jump", new Board(black, from));
    }
  }

  private static boolean isJump(int from, int to) {
    return Math.abs((from / 5 - to / 5) * (from % 5 - to % 5)) == 2;
  }
}
