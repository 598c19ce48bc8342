package dev.statespace.puzzles.gridmap;

/** A place on a map: {@code x} is the column and {@code y} the row, from 0 at the top left. */
record Point(int x, int y) {
  /** Both offsets of a jump must fit in one {@code int}. */
  static final int MAX_SIDE = 16_384;

  /** The place that a state is at. */
  static Point of(long state) {
    return new Point(xOf(state), yOf(state));
  }

  /** The state at a place: 16 bits for each coordinate, so that reading one needs no division. */
  static long pack(int x, int y) {
    return (long) y << 16 | x;
  }

  static int xOf(long state) {
    return (int) state & 0xFFFF;
  }

  static int yOf(long state) {
    return (int) state >>> 16;
  }

  long packed() {
    return pack(x, y);
  }

  /** The short form of a query from here, as it follows a map. */
  String queryTo(Point goal) {
    return x + " " + y + " " + goal.x + " " + goal.y + "\n";
  }

  @Override
  public String toString() {
    return x + "," + y;
  }
}
