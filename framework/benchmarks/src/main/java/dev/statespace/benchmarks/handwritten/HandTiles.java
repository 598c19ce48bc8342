package dev.statespace.benchmarks.handwritten;

import java.util.List;

/** A* on the 15-puzzle, with four bits a tile. Only the change in Manhattan distance is needed. */
public final class HandTiles {
  private static final long GOAL = 0xFEDCBA9876543210L;
  private static final long LOW_BITS = 0x1111111111111111L;
  private static final byte[] DISTANCE = new byte[16 * 16];

  static {
    for (int tile = 1; tile < 16; tile++) {
      for (int place = 0; place < 16; place++) {
        DISTANCE[tile * 16 + place] =
            (byte) (Math.abs(tile / 4 - place / 4) + Math.abs(tile % 4 - place % 4));
      }
    }
  }

  private HandTiles() {}

  /** The fewest moves for a solvable board, given row by row. */
  public static int astar(List<Integer> tiles) {
    long start = 0;
    int estimate = 0;
    for (int place = 0; place < 16; place++) {
      start |= tiles.get(place).longValue() << (4 * place);
      estimate += DISTANCE[tiles.get(place) * 16 + place];
    }
    LongSet closed = new LongSet();
    Buckets open = new Buckets(estimate, start);
    for (long board = open.pop(); board != GOAL; board = open.pop()) {
      if (closed.add(board)) {
        expand(board, open);
      }
    }
    return open.f();
  }

  private static void expand(long board, Buckets open) {
    long occupied = board | board >>> 1 | board >>> 2 | board >>> 3;
    int blank = Long.numberOfTrailingZeros(~occupied & LOW_BITS) / 4;
    if (blank >= 4) {
      slide(board, blank - 4, blank, open);
    }
    if (blank % 4 > 0) {
      slide(board, blank - 1, blank, open);
    }
    if (blank % 4 < 3) {
      slide(board, blank + 1, blank, open);
    }
    if (blank < 12) {
      slide(board, blank + 4, blank, open);
    }
  }

  private static void slide(long board, int from, int blank, Buckets open) {
    int tile = (int) (board >>> (4 * from)) & 15;
    int change = DISTANCE[tile * 16 + blank] - DISTANCE[tile * 16 + from];
    open.push(
        open.f() + 1 + change, board ^ ((long) tile << (4 * from)) ^ ((long) tile << (4 * blank)));
  }
}
