package dev.statespace.benchmarks.handwritten;

import dev.statespace.text.Grid;
import java.util.Arrays;

/**
 * A* with octile costs and no corner cutting, on flat arrays that are kept from query to query. A
 * cell's entry counts only if it bears this query's stamp, so nothing is cleared.
 */
public final class HandGridMap {
  private static final double DIAGONAL = Math.sqrt(2);

  private final boolean[] open;
  private final int stride;
  private final double[] cost;
  private final int[] stamp;
  private double[] heapKeys = new double[1 << 10];
  private int[] heapCells = new int[1 << 10];
  private int heapSize;
  private int reached;
  private int goalRow;
  private int goalColumn;

  /** A map whose open cells are {@code .}, {@code G} and {@code S}. */
  public HandGridMap(Grid grid) {
    stride = grid.stride();
    open = new boolean[grid.size()];
    for (int cell = 0; cell < open.length; cell++) {
      open[cell] = ".GS".indexOf(grid.at(cell)) >= 0;
    }
    cost = new double[open.length];
    stamp = new int[open.length];
  }

  /** The least cost between two cells of the grid, or -1. */
  public double astar(int start, int goal) {
    reached += 2;
    int closed = reached + 1;
    heapSize = 0;
    goalRow = goal / stride;
    goalColumn = goal % stride;
    relax(start, 0);
    while (heapSize > 0) {
      int cell = pop();
      if (cell == goal) {
        return cost[cell];
      }
      if (stamp[cell] != closed) {
        stamp[cell] = closed;
        expand(cell);
      }
    }
    return -1;
  }

  private void expand(int cell) {
    double straight = cost[cell] + 1;
    double diagonal = cost[cell] + DIAGONAL;
    relax(cell - 1, straight);
    relax(cell + 1, straight);
    for (int beside = cell - stride; beside <= cell + stride; beside += 2 * stride) {
      if (open[beside]) {
        relax(beside, straight);
        if (open[cell - 1]) {
          relax(beside - 1, diagonal);
        }
        if (open[cell + 1]) {
          relax(beside + 1, diagonal);
        }
      }
    }
  }

  private void relax(int cell, double through) {
    if (open[cell] && (stamp[cell] < reached || (stamp[cell] == reached && through < cost[cell]))) {
      stamp[cell] = reached;
      cost[cell] = through;
      int down = Math.abs(cell / stride - goalRow);
      int across = Math.abs(cell % stride - goalColumn);
      double estimate = Math.max(down, across) + (DIAGONAL - 1) * Math.min(down, across);
      // A trace more weight on the estimate breaks ties toward the goal.
      push(through + estimate * (1 + 1e-9), cell);
    }
  }

  private void push(double key, int cell) {
    if (heapSize == heapKeys.length) {
      heapKeys = Arrays.copyOf(heapKeys, 2 * heapSize);
      heapCells = Arrays.copyOf(heapCells, 2 * heapSize);
    }
    int hole = heapSize++;
    while (hole > 0 && heapKeys[(hole - 1) / 2] > key) {
      hole = fill(hole, (hole - 1) / 2);
    }
    heapKeys[hole] = key;
    heapCells[hole] = cell;
  }

  private int pop() {
    int top = heapCells[0];
    double last = heapKeys[--heapSize];
    int hole = 0;
    for (int child = 1; child < heapSize; child = 2 * hole + 1) {
      int least = heapKeys[child + 1] < heapKeys[child] ? child + 1 : child;
      if (heapKeys[least] >= last) {
        break;
      }
      hole = fill(hole, least);
    }
    fill(hole, heapSize);
    return top;
  }

  /** Moves an entry into the hole, and returns where the hole now is. */
  private int fill(int hole, int from) {
    heapKeys[hole] = heapKeys[from];
    heapCells[hole] = heapCells[from];
    return from;
  }
}
