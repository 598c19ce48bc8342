package dev.statespace.puzzles.tsptw;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The places and their times. The depot is place 0, and the others are in order of closing. */
final class Timetable {
  final int size;

  /** Times are in ticks, of which this many make 1, so that sums of decimals are exact. */
  final double ticks;

  /** By place: its number in the input. */
  final int[] numbers;

  final double[] opens;
  final double[] closes;
  final double[][] travel;

  /** The last time at which one may leave a place and still reach another, by any way. */
  final double[][] lastStart;

  /** By place: those that may come next. */
  final int[][] followers;

  Timetable(double[][] given, double[] opening, double[] closing, double ticks) {
    this.ticks = ticks;
    size = given.length;
    numbers =
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingDouble(place -> place == 0 ? -1 : closing[place]))
            .mapToInt(place -> place)
            .toArray();
    opens = inOrder(opening);
    closes = inOrder(closing);
    opens[0] = 0;
    travel = new double[size][];
    lastStart = new double[size][];
    for (int from = 0; from < size; from++) {
      travel[from] = inOrder(given[numbers[from]]);
      lastStart[from] = new double[size];
    }
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        lastStart[from][to] = from == to ? 0 : travel[from][to];
      }
    }
    for (int via = 1; via < size; via++) {
      for (double[] row : lastStart) {
        shorten(row, row[via], lastStart[via]);
      }
    }
    for (double[] row : lastStart) {
      Arrays.setAll(row, to -> closes[to] - row[to]);
    }
    followers = new int[size][];
    Arrays.setAll(
        followers, from -> IntStream.range(0, size).filter(to -> mayFollow(from, to)).toArray());
  }

  /** A step of Floyd and Warshall's algorithm. */
  private static void shorten(double[] row, double toVia, double[] fromVia) {
    for (int to = 0; to < row.length; to++) {
      row[to] = Math.min(row[to], toVia + fromVia[to]);
    }
  }

  private double[] inOrder(double[] byNumber) {
    double[] ordered = new double[byNumber.length];
    Arrays.setAll(ordered, place -> byNumber[numbers[place]]);
    return ordered;
  }

  /** Whether a tour could visit one place at some time before another. */
  boolean mayPrecede(int first, int second) {
    return opens[first] <= lastStart[first][second];
  }

  /** Whether a tour could go straight from one place to another. */
  private boolean mayFollow(int from, int to) {
    double arrival = Math.max(opens[from] + travel[from][to], opens[to]);
    if (from == to || arrival > closes[to]) {
      return false;
    }
    for (int other = 1; other < size; other++) {
      boolean fitsAfter = to != 0 && arrival <= lastStart[to][other];
      boolean fitsBefore = from != 0 && mayPrecede(other, from);
      if (other != from && other != to && !fitsAfter && !fitsBefore) {
        return false;
      }
    }
    return true;
  }
}
