package dev.statespace.benchmarks.handwritten;

import dev.statespace.text.Grid;

/**
 * The 1-9 grid. A state is {@code cell << 4 | digits}, and a cell has a seen bit for each count.
 */
public final class HandDigitGrid implements HandWritten {
  private final byte[] cells;
  private final int stride;
  private final int[] steps;
  private final int start;
  private final int goal;
  private final int goalRow;
  private final int goalColumn;

  /** The puzzle on a grid with a border of zeros. */
  public HandDigitGrid(Grid grid) {
    cells = grid.cells();
    stride = grid.stride();
    steps = new int[] {-stride, -1, 1, stride};
    start = grid.cellOf('S') << 4;
    goal = grid.cellOf('G') << 4 | 9;
    goalRow = grid.cellOf('G') / stride;
    goalColumn = grid.cellOf('G') % stride;
  }

  @Override
  public int bfs() {
    char[] seen = new char[cells.length];
    Longs layer = new Longs();
    Longs next = new Longs();
    mark(seen, start);
    layer.push(start);
    for (int moves = 0; !layer.isEmpty(); moves++) {
      while (!layer.isEmpty()) {
        int state = (int) layer.pop();
        if (state == goal) {
          return moves;
        }
        for (int step : steps) {
          int to = after(state, step);
          if (to >= 0 && mark(seen, to)) {
            next.push(to);
          }
        }
      }
      Longs emptied = layer;
      layer = next;
      next = emptied;
    }
    return -1;
  }

  @Override
  public int astar() {
    char[] closed = new char[cells.length];
    Buckets open = new Buckets(estimate(start), start);
    for (int state = (int) open.pop(); state != goal; state = (int) open.pop()) {
      if (mark(closed, state)) {
        int moves = open.f() - estimate(state) + 1;
        for (int step : steps) {
          int to = after(state, step);
          if (to >= 0 && !isMarked(closed, to)) {
            open.push(moves + estimate(to), to);
          }
        }
      }
    }
    return open.f();
  }

  /** The state after a step, or -1 off the grid. */
  private int after(int state, int step) {
    int cell = (state >> 4) + step;
    int digits = state & 15;
    return cells[cell] == 0 ? -1 : cell << 4 | (cells[cell] == '1' + digits ? digits + 1 : digits);
  }

  private static boolean isMarked(char[] marks, int state) {
    return (marks[state >> 4] >> (state & 15) & 1) != 0;
  }

  private static boolean mark(char[] marks, int state) {
    if (isMarked(marks, state)) {
      return false;
    }
    marks[state >> 4] |= (char) (1 << (state & 15));
    return true;
  }

  private int estimate(int state) {
    return Math.abs((state >> 4) / stride - goalRow) + Math.abs((state >> 4) % stride - goalColumn);
  }
}
