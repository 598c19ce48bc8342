package dev.statespace.benchmarks.handwritten;

/** The knights. A hash set beats a flat array while a search sees a small part of the boards. */
public final class HandKnights implements HandWritten {
  private static final int SQUARES = 25;
  private static final int ALL = (1 << SQUARES) - 1;
  private static final long GOAL = 12L << SQUARES | 0b00000_10000_11000_11110_11111;
  private static final int GOAL_BLACK = black(GOAL);
  private static final int GOAL_WHITE = white(GOAL);
  private static final int[] JUMPS = new int[SQUARES];

  static {
    for (int from = 0; from < SQUARES; from++) {
      for (int to = 0; to < SQUARES; to++) {
        JUMPS[from] |= Math.abs((from / 5 - to / 5) * (from % 5 - to % 5)) == 2 ? 1 << to : 0;
      }
    }
  }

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
        for (int left = JUMPS[empty(board)]; left != 0; left &= left - 1) {
          long to = jump(board, Integer.numberOfTrailingZeros(left));
          if (to == GOAL) {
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
    for (long board = open.pop(); board != GOAL; board = open.pop()) {
      if (closed.add(board)) {
        int moves = open.f() - misplaced(board) + 1;
        for (int left = JUMPS[empty(board)]; left != 0; left &= left - 1) {
          long to = jump(board, Integer.numberOfTrailingZeros(left));
          open.push(moves + misplaced(to), to);
        }
      }
    }
    return open.f();
  }

  private static int empty(long board) {
    return (int) board >>> SQUARES;
  }

  private static int black(long board) {
    return (int) board & ALL;
  }

  private static int white(long board) {
    return ~((int) board | 1 << empty(board)) & ALL;
  }

  private static long jump(long board, int from) {
    int black = black(board);
    return (long) from << SQUARES | (black & ~(1 << from)) | (black >>> from & 1) << empty(board);
  }

  private static int misplaced(long board) {
    return Integer.bitCount((black(board) & ~GOAL_BLACK) | (white(board) & ~GOAL_WHITE));
  }
}
