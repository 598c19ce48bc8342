package dev.statespace.puzzles.sokoban;

/**
 * Which side of a lone box the player is on. A box in a corridor cuts the floor in parts, and can
 * be pushed only from the part that holds the player. The parts come from one depth-first search
 * for cut vertices (Hopcroft and Tarjan, 1973).
 */
final class Sides {
  /** One for each direction in which a part can be cut off, and one for the rest. */
  static final int COUNT = Level.DIRECTIONS + 1;

  private static final int REST = Level.DIRECTIONS;

  private final Level level;

  /** Each cell's number in the search's order, from 1, and the last number in its subtree. */
  private final int[] entered;

  private final int[] left;

  /** For each cell, a bit for each direction whose subtree a box on the cell cuts off. */
  private final byte[] cuts;

  Sides(Level level) {
    this.level = level;
    entered = new int[level.cells()];
    left = new int[level.cells()];
    cuts = new byte[level.cells()];
    search(level.player());
  }

  /** Equal for two places of the player exactly if it can walk between them past this box. */
  int of(int box, int player) {
    for (int rest = cuts[box]; rest != 0; rest &= rest - 1) {
      int direction = Integer.numberOfTrailingZeros(rest);
      int child = box + level.step(direction);
      if (entered[player] >= entered[child] && entered[player] <= left[child]) {
        return direction;
      }
    }
    return REST;
  }

  private void search(int root) {
    int[] low = new int[level.cells()];
    int[] tried = new int[level.cells()];
    int[] path = new int[level.cells()];
    int clock = 1;
    path[0] = root;
    entered[root] = clock;
    for (int depth = 0; depth >= 0; ) {
      int cell = path[depth];
      if (tried[cell] < Level.DIRECTIONS) {
        int next = cell + level.step(tried[cell]++);
        if (entered[next] > 0) {
          low[cell] = Math.min(low[cell], entered[next]);
        } else if (level.isFloor(next)) {
          entered[next] = ++clock;
          low[next] = clock;
          path[++depth] = next;
        }
      } else {
        left[cell] = clock;
        if (--depth >= 0) {
          int parent = path[depth];
          low[parent] = Math.min(low[parent], low[cell]);
          if (low[cell] >= entered[parent]) {
            cuts[parent] |= (byte) (1 << (tried[parent] - 1));
          }
        }
      }
    }
  }
}
