package dev.statespace.puzzles.knights;

import dev.statespace.packed.PackedHeuristic;

/**
 * The jumps that the knights would need if each could go straight to the nearest square that has
 * its colour on a target board. The sum is rounded up to the parity that every solution has: each
 * move takes the empty square from a light square to a dark one, or back.
 */
final class JumpEstimate implements PackedHeuristic {
  private static final JumpEstimate TO_GOAL = new JumpEstimate(Boards.GOAL);

  private final int targetEmpty;

  // The squares more than zero jumps, and more than one, from any of that colour's. Counting
  // further would add nothing toward the goal.
  private final int blackAway;
  private final int blackFar;
  private final int whiteAway;
  private final int whiteFar;

  /** The estimate of the jumps between a board and this one. */
  static JumpEstimate toward(long target) {
    return target == Boards.GOAL ? TO_GOAL : new JumpEstimate(target);
  }

  private JumpEstimate(long target) {
    targetEmpty = Boards.empty(target);
    blackAway = ~Boards.black(target);
    blackFar = ~withinAJump(Boards.black(target));
    whiteAway = ~Boards.white(target);
    whiteFar = ~withinAJump(Boards.white(target));
  }

  @Override
  public double estimate(long board) {
    int black = Boards.black(board);
    int white = Boards.white(board);
    int jumps =
        Integer.bitCount((black & blackAway) | (white & whiteAway))
            + Integer.bitCount((black & blackFar) | (white & whiteFar));
    // On a board of odd side, a square's shade is the parity of its number.
    return jumps + ((jumps ^ Boards.empty(board) ^ targetEmpty) & 1);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }

  private static int withinAJump(int squares) {
    int near = squares;
    for (int left = squares; left != 0; left &= left - 1) {
      near |= Boards.jumps(Integer.numberOfTrailingZeros(left));
    }
    return near;
  }
}
