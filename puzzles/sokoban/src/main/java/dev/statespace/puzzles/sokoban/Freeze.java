package dev.statespace.puzzles.sokoban;

/**
 * Finds freeze deadlocks: boxes that hold each other in place for good, not all on goals. It takes
 * a cluster of touching boxes and sets aside each that could move once those set aside before it
 * are gone. What is left is frozen. It is for one thread.
 */
final class Freeze {
  private final Level level;
  private final boolean[] live;
  private final boolean[] held;
  private final int[] cluster;

  Freeze(Level level, boolean[] live, int boxes) {
    this.level = level;
    this.live = live;
    held = new boolean[level.cells()];
    cluster = new int[boxes];
  }

  /** Whether this box is stuck in a cluster that can never be finished. */
  boolean isDeadlocked(int box, boolean[] isBox) {
    if (canMove(box, isBox)) {
      return false;
    }
    int size = gather(box, isBox);
    for (boolean freed = true; freed; ) {
      freed = false;
      for (int at = size - 1; at >= 0; at--) {
        if (canMove(cluster[at], held)) {
          held[cluster[at]] = false;
          cluster[at] = cluster[--size];
          freed = true;
        }
      }
    }
    boolean offGoal = false;
    for (int at = 0; at < size; at++) {
      offGoal |= !level.isGoal(cluster[at]);
      held[cluster[at]] = false;
    }
    return offGoal;
  }

  private int gather(int box, boolean[] isBox) {
    cluster[0] = box;
    held[box] = true;
    int size = 1;
    for (int at = 0; at < size; at++) {
      for (int direction = 0; direction < Level.DIRECTIONS; direction++) {
        int next = cluster[at] + level.step(direction);
        if (isBox[next] && !held[next]) {
          held[next] = true;
          cluster[size++] = next;
        }
      }
    }
    return size;
  }

  private boolean canMove(int box, boolean[] blocked) {
    return isOpen(box - 1, box + 1, blocked)
        || isOpen(box - level.width(), box + level.width(), blocked);
  }

  /** A push needs both cells of an axis free, and must not end on a dead square. */
  private boolean isOpen(int one, int other, boolean[] blocked) {
    return level.isFloor(one)
        && level.isFloor(other)
        && !blocked[one]
        && !blocked[other]
        && (live[one] || live[other]);
  }
}
