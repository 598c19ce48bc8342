package dev.statespace.puzzles.tiles;

/**
 * The number of a move. It holds the tile and both cells, so that a heuristic's change is one
 * look-up in a table of {@link #COUNT} entries.
 */
final class Slide {
  static final int COUNT = 1 << (3 * Frame.NUMBER_BITS);

  private static final int BITS = Frame.NUMBER_BITS;
  private static final int MASK = (1 << BITS) - 1;

  private Slide() {}

  static int of(int tile, int from, int to) {
    return to << (2 * BITS) | from << BITS | tile;
  }

  static int tile(int slide) {
    return slide & MASK;
  }

  static int from(int slide) {
    return slide >>> BITS & MASK;
  }

  static int to(int slide) {
    return slide >>> (2 * BITS);
  }

  static int undoing(int slide) {
    return of(tile(slide), to(slide), from(slide));
  }

  static boolean isSideways(int slide) {
    return Math.abs(to(slide) - from(slide)) == 1;
  }

  /** The tile and the way that it goes, such as {@code 7 left}. */
  static String name(int slide) {
    boolean back = to(slide) < from(slide);
    if (isSideways(slide)) {
      return tile(slide) + (back ? " left" : " right");
    }
    return tile(slide) + (back ? " up" : " down");
  }
}
