package dev.statespace.puzzles.knights;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.Random;

/** Shuffles the goal by random jumps. The size is their number, and so the most that are needed. */
final class KnightsGenerator implements Generator {
  private static final int MAX_SIZE = 1_000_000;

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < 0 || size > MAX_SIZE) {
      throw new UsageException(
          "knights: the size must be from 0 to " + MAX_SIZE + ", but is " + size);
    }
    long board = Boards.GOAL;
    int justMoved = 0;
    for (int jump = 0; jump < size; jump++) {
      int empty = Boards.empty(board);
      board = Boards.jump(board, pick(Boards.jumps(empty) & ~justMoved, random));
      justMoved = 1 << empty;
    }
    return Boards.text(board) + "\n";
  }

  @Override
  public String fileHeader(int size, int count, Options options) {
    return count + "\n";
  }

  private static int pick(int squares, Random random) {
    int left = squares;
    for (int skipped = random.nextInt(Integer.bitCount(squares)); skipped > 0; skipped--) {
      left &= left - 1;
    }
    return Integer.numberOfTrailingZeros(left);
  }
}
