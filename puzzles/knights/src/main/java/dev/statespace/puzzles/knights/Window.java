package dev.statespace.puzzles.knights;

import dev.statespace.Batch;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedReversible;
import dev.statespace.pattern.PatternDatabase;
import java.util.List;
import java.util.Set;

/**
 * The abstraction behind {@code pdb}: the empty square, and the colours on 16 of the 25 squares. A
 * knight that comes from any other square may have either colour. Unlike an estimate that sends
 * each knight home alone, it counts the empty square's travels.
 */
record Window() implements DenseProblem, PackedReversible {
  /** Chosen greedily, a square at a time, for the highest mean estimate over random boards. */
  private static final int SEEN = 0b10111_01101_11010_00101_11011;

  private static final int SEEN_COUNT = Integer.bitCount(SEEN);
  private static final int HALF = 13;

  // The seen bits of a board's lower and upper squares, moved together.
  private static final char[] LOWER = new char[1 << HALF];
  private static final char[] UPPER = new char[1 << (Boards.SQUARES - HALF)];

  static {
    for (int bits = 0; bits < LOWER.length; bits++) {
      LOWER[bits] = gather(bits);
    }
    for (int bits = 0; bits < UPPER.length; bits++) {
      UPPER[bits] = gather(bits << HALF);
    }
  }

  /**
   * The greater of two look-ups. The goal is the same when turned half round with its colours
   * swapped, so one table also serves as the window on the other side.
   */
  static PackedHeuristic heuristic(Batch batch) {
    PatternDatabase table =
        PatternDatabase.stored("knights-16", "version 1, squares " + SEEN, new Window(), batch);
    return PackedHeuristic.consistent(
        board -> Math.max(table.distance(pattern(board)), table.distance(pattern(turned(board)))));
  }

  private static long pattern(long board) {
    return Boards.of(Boards.black(board) & SEEN, Boards.empty(board));
  }

  private static long turned(long board) {
    int black = Integer.reverse(Boards.white(board)) >>> (Integer.SIZE - Boards.SQUARES);
    return Boards.of(black, Boards.SQUARES - 1 - Boards.empty(board));
  }

  @Override
  public long packedStart() {
    return pattern(Boards.GOAL);
  }

  @Override
  public boolean isGoal(long pattern) {
    return pattern == packedStart();
  }

  @Override
  public List<Packed> goals() {
    return List.of(start());
  }

  @Override
  public void successors(long pattern, Moves moves) {
    int empty = Boards.empty(pattern);
    for (int left = Boards.jumps(empty); left != 0; left &= left - 1) {
      int from = Integer.numberOfTrailingZeros(left);
      long next = Boards.jump(pattern, from);
      moves.add(pattern(next), 0);
      if (!isSeen(from) && isSeen(empty)) {
        moves.add(next | 1L << empty, 0);
      }
    }
  }

  @Override
  public void predecessors(long pattern, Moves moves) {
    successors(pattern, moves);
  }

  @Override
  public String action(int move) {
    return "jump";
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  @Override
  public long indexSize() {
    return (long) Boards.SQUARES << SEEN_COUNT;
  }

  @Override
  public long index(long pattern) {
    int black = Boards.black(pattern);
    int colours = UPPER[black >>> HALF] | LOWER[black & (LOWER.length - 1)];
    return (long) Boards.empty(pattern) << SEEN_COUNT | colours;
  }

  @Override
  public long stateAt(long index) {
    int black = 0;
    int colours = (int) index;
    for (int left = SEEN; left != 0; left &= left - 1) {
      black |= (colours & 1) * Integer.lowestOneBit(left);
      colours >>>= 1;
    }
    return Boards.of(black, (int) (index >>> SEEN_COUNT));
  }

  private static boolean isSeen(int square) {
    return (SEEN >>> square & 1) != 0;
  }

  private static char gather(int black) {
    int colours = 0;
    int next = 0;
    for (int left = SEEN; left != 0; left &= left - 1) {
      colours |= (black >>> Integer.numberOfTrailingZeros(left) & 1) << next++;
    }
    return (char) colours;
  }
}
