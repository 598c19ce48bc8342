package dev.statespace.puzzles.tiles;

import dev.statespace.packed.IncrementalHeuristic;
import org.jspecify.annotations.Nullable;

/**
 * The Manhattan distance, plus two moves for each tile that must leave its own row or column to let
 * others pass (Hansson, Mayer and Yung, 1992). The tiles that may stay in a line are its longest
 * run in the right order.
 */
final class LinearConflict implements TileHeuristic, IncrementalHeuristic {
  private final Tray frame;
  private final TileSum manhattan;
  private final Line[] lines;

  /** By {@link Slide}: the tile's own line, if it enters or leaves that. No other can change. */
  private final @Nullable Line[] crossed;

  LinearConflict(Tray frame, int[] target) {
    this.frame = frame;
    manhattan = TileSum.manhattan(frame, target);
    lines = new Line[frame.rows() + frame.columns()];
    for (int row = 0; row < frame.rows(); row++) {
      lines[row] = new Line(target, row * frame.columns(), 1, frame.columns());
    }
    for (int column = 0; column < frame.columns(); column++) {
      lines[frame.rows() + column] = new Line(target, column, frame.columns(), frame.rows());
    }
    crossed = new Line[frame.fitsOneWord() ? Slide.COUNT : 0];
    for (int home = 0; frame.fitsOneWord() && home < target.length; home++) {
      noteCrossings(target[home], lines[frame.row(home)], Slide.DOWN);
      noteCrossings(target[home], lines[frame.rows() + frame.column(home)], Slide.RIGHT);
    }
  }

  private void noteCrossings(int tile, Line line, int across) {
    for (int cell = line.first; cell < line.end; cell += line.step) {
      for (int way : new int[] {across, Slide.opposite(across)}) {
        int outside = frame.next(cell, way);
        if (outside >= 0) {
          crossed[Slide.of(tile, cell, way)] = line;
          crossed[Slide.of(tile, outside, Slide.opposite(way))] = line;
        }
      }
    }
  }

  @Override
  public double estimate(long[] words) {
    int leavers = 0;
    for (Line line : lines) {
      long piles = 0;
      for (int cell = line.first; cell < line.end; cell += line.step) {
        piles = line.deal(piles, frame.tileAt(words, cell));
      }
      leavers += Line.leavers(piles);
    }
    return manhattan.estimate(words) + 2 * leavers;
  }

  @Override
  public double estimate(long state) {
    int leavers = 0;
    for (Line line : lines) {
      leavers += line.leaversIn(state);
    }
    return manhattan.estimate(state) + 2 * leavers;
  }

  @Override
  public int update(int parentEstimate, long parent, int move, long state) {
    int estimate = manhattan.update(parentEstimate, parent, move, state);
    Line line = crossed[move];
    return line == null
        ? estimate
        : estimate + 2 * (line.leaversIn(state) - line.leaversIn(parent));
  }

  /** A row or a column. */
  private static final class Line {
    final int first;
    final int step;
    final int end;

    /** For a tile that belongs in it, one bit at its place; otherwise zero. */
    private final int[] places;

    Line(int[] target, int first, int step, int length) {
      this.first = first;
      this.step = step;
      end = first + step * length;
      places = new int[target.length];
      for (int place = 0; place < length; place++) {
        places[target[first + step * place]] = 1 << place;
      }
      places[0] = 0;
    }

    int leaversIn(long state) {
      long piles = 0;
      for (int cell = first; cell < end; cell += step) {
        piles = deal(piles, Tray.tileAt(state, cell));
      }
      return leavers(piles);
    }

    /**
     * A step of patience sorting. The low half of {@code piles} has a bit for the top of each pile,
     * and the high half one for each tile that was covered: as many must leave.
     */
    long deal(long piles, int tile) {
      int place = places[tile];
      long covered = Integer.toUnsignedLong(Integer.lowestOneBit((int) piles & -place));
      return (piles ^ covered) | covered << Integer.SIZE | Integer.toUnsignedLong(place);
    }

    static int leavers(long piles) {
      return Long.bitCount(piles >>> Integer.SIZE);
    }
  }
}
