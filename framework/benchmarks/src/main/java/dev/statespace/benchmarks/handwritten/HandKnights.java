package dev.statespace.benchmarks.handwritten;

import dev.statespace.puzzles.knights.internal.Boards;

/** The knights. A hash set beats a flat array while a search sees a small part of the boards. */
public final class HandKnights implements HandWritten {
  private static final int GOAL_BLACK = Boards.black(Boards.GOAL);
  private static final int GOAL_WHITE = Boards.white(Boards.GOAL);

  private final long start;

  /** The puzzle from a board that is not the goal. */
  public HandKnights(long start) {
    this.start = start;
  }

  @Override
  public int bfs() {
    LongSet seen = new LongSet();
    Longs layer = new Longs();
    seen.add(start);
    layer.push(start);
    for (int moves = 1; !layer.isEmpty(); moves++) {
      Longs next = new Longs();
      while (!layer.isEmpty()) {
        long board = layer.pop();
        for (int left = Boards.jumps(Boards.empty(board)); left != 0; left &= left - 1) {
          long to = Boards.jump(board, Integer.numberOfTrailingZeros(left));
          if (to == Boards.GOAL) {
            return moves;
          }
          if (seen.add(to)) {
            next.push(to);
          }
        }
      }
      layer = next;
    }
    return -1;
  }

  @Override
  public int astar() {
    LongSet closed = new LongSet();
    Buckets open = new Buckets(misplaced(start), start);
    for (long board = open.pop(); board != Boards.GOAL; board = open.pop()) {
      if (closed.add(board)) {
        int moves = open.f() - misplaced(board) + 1;
        for (int left = Boards.jumps(Boards.empty(board)); left != 0; left &= left - 1) {
          long to = Boards.jump(board, Integer.numberOfTrailingZeros(left));
          open.push(moves + misplaced(to), to);
        }
      }
    }
    return open.f();
  }

  private static int misplaced(long board) {
    return Integer.bitCount(
        (Boards.black(board) & ~GOAL_BLACK) | (Boards.white(board) & ~GOAL_WHITE));
  }
}
