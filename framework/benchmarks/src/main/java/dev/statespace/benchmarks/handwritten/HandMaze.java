package dev.statespace.benchmarks.handwritten;

import dev.statespace.text.Grid;

/** The maze. A search walls up the cells that it has been to. */
public final class HandMaze implements HandWritten {
  private final Grid grid;
  private final int stride;
  private final int goal;
  private final int goalRow;
  private final int goalColumn;

  /** The maze on a grid with a border of walls. */
  public HandMaze(Grid grid) {
    this.grid = grid;
    stride = grid.stride();
    goal = grid.cellOf('G');
    goalRow = goal / stride;
    goalColumn = goal % stride;
  }

  @Override
  public int bfs() {
    byte[] cells = grid.cells().clone();
    Longs layer = new Longs();
    Longs next = new Longs();
    visit(cells, grid.cellOf('S'), layer);
    for (int moves = 0; !layer.isEmpty(); moves++) {
      while (!layer.isEmpty()) {
        int cell = (int) layer.pop();
        if (cell == goal) {
          return moves;
        }
        visit(cells, cell - stride, next);
        visit(cells, cell - 1, next);
        visit(cells, cell + 1, next);
        visit(cells, cell + stride, next);
      }
      Longs emptied = layer;
      layer = next;
      next = emptied;
    }
    return -1;
  }

  private static void visit(byte[] cells, int cell, Longs next) {
    if (cells[cell] != '#') {
      cells[cell] = '#';
      next.push(cell);
    }
  }

  @Override
  public int astar() {
    byte[] cells = grid.cells().clone();
    int[] steps = {-stride, -1, 1, stride};
    Buckets open = new Buckets(estimate(grid.cellOf('S')), grid.cellOf('S'));
    for (int cell = (int) open.pop(); cell != goal; cell = (int) open.pop()) {
      if (cells[cell] != '#') {
        cells[cell] = '#';
        int moves = open.f() - estimate(cell) + 1;
        for (int step : steps) {
          if (cells[cell + step] != '#') {
            open.push(moves + estimate(cell + step), cell + step);
          }
        }
      }
    }
    return open.f();
  }

  private int estimate(int cell) {
    return Math.abs(cell / stride - goalRow) + Math.abs(cell % stride - goalColumn);
  }
}
