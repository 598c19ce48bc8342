package dev.statespace.puzzles.gridmap;

/**
 * How far a jump goes from each cell of land in each direction, worked out once for a map, as in
 * JPS+ (Harabor and Grastien, 2014).
 *
 * <p>A straight jump stops where it has just passed a corner, since only there can a shortest path
 * need to turn. A diagonal one stops where one of its two straight parts would find such a place.
 */
final class JumpTable {
  private final Terrain terrain;
  private final short[] lengths;

  JumpTable(Terrain terrain) {
    this.terrain = terrain;
    lengths = new short[terrain.cells() * Compass.DIRECTIONS];
    for (int direction = 0; direction < Compass.DIRECTIONS; direction += 2) {
      fill(direction);
    }
    for (int direction = 1; direction < Compass.DIRECTIONS; direction += 2) {
      fill(direction);
    }
  }

  /** The steps to the next stop; if there is none, minus the steps that can be made at all. */
  int length(int cell, int direction) {
    return lengths[cell * Compass.DIRECTIONS + direction];
  }

  /** Whether a straight step into this cell passed a corner on the given side. */
  boolean opensTo(int cell, int direction, int side) {
    return terrain.allows(cell, side) && !terrain.allows(cell - terrain.offset(direction), side);
  }

  /** Goes against the direction, so that each cell finds the next one done. */
  private void fill(int direction) {
    int offset = terrain.offset(direction);
    int cells = terrain.cells();
    for (int i = 0; i < cells; i++) {
      int cell = offset < 0 ? i : cells - 1 - i;
      if (terrain.allows(cell, direction)) {
        int next = cell + offset;
        int onward = length(next, direction);
        int length = isStop(next, direction) ? 1 : onward + (onward > 0 ? 1 : -1);
        lengths[cell * Compass.DIRECTIONS + direction] = (short) length;
      }
    }
  }

  private boolean isStop(int cell, int direction) {
    if (Compass.isDiagonal(direction)) {
      return length(cell, Compass.turn(direction, -1)) > 0
          || length(cell, Compass.turn(direction, 1)) > 0;
    }
    return opensTo(cell, direction, Compass.turn(direction, -2))
        || opensTo(cell, direction, Compass.turn(direction, 2));
  }
}
