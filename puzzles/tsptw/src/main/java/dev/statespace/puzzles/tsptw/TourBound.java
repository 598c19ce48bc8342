package dev.statespace.puzzles.tsptw;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A lower bound on the rest of a tour: the cheapest walk to the depot that has the right number of
 * moves. It may visit a place twice, though not by going straight back. So each place has a prize,
 * which the walk gets for a visit and the bound pays back, and the prizes are tuned until the walk
 * is nearly a tour (a Lagrangian relaxation, after Christofides, Mingozzi and Toth, 1981).
 */
final class TourBound {
  private static final int MOST_ROUNDS = 150;
  private static final long MOST_STEPS = 10_000_000;

  private final Timetable table;
  private final int size;
  private final double[] prizes;
  private final double[] prizesBefore;
  private final double rounding;

  /** By place: the fewest and the most moves that a tour can have left there. */
  private final int[] fewest;

  private final int[] most;

  /**
   * By moves left, then at twice a place: its cheapest walk, and the cheapest with another first
   * move.
   */
  private final double[][] walks;

  private final int[][] firstMoves;
  private long steps;

  TourBound(Timetable table) {
    this.table = table;
    size = table.size;
    prizes = new double[size];
    fewest = new int[size];
    most = new int[size];
    walks = new double[size + 1][2 * size];
    firstMoves = new int[size + 1][2 * size];
    for (int place = 1; place < size; place++) {
      fewest[place] = 1;
      most[place] = size - 1;
      for (int other = 1; other < size; other++) {
        fewest[place] += table.mayPrecede(other, place) ? 0 : 1;
        most[place] -= table.mayPrecede(place, other) ? 0 : 1;
      }
    }
    fewest[0] = size;
    most[0] = size;
    for (double[] row : walks) {
      Arrays.fill(row, Double.POSITIVE_INFINITY);
    }
    walks[0][0] = 0;
    walks[0][1] = 0;
    tune();
    prizesBefore = new double[size + 1];
    for (int place = 0; place < size; place++) {
      prizesBefore[place + 1] = prizesBefore[place] + prizes[place];
    }
    rounding = size * 0x1p-50 * (table.closes[0] + Arrays.stream(prizes).map(Math::abs).sum());
  }

  /** The bound at a place, where those that are left include the depot. */
  double of(BitSet left, int at) {
    double sum = 0;
    int moves = 0;
    // The places that close late are all left, so there are few runs.
    for (int first = left.nextSetBit(0); first >= 0; ) {
      int end = left.nextClearBit(first);
      sum += prizesBefore[end] - prizesBefore[first];
      moves += end - first;
      first = left.nextSetBit(end);
    }
    return Math.max(0, sum + walks[moves][2 * at] - rounding) / table.ticks;
  }

  /** Raises the prizes of the places that the walk misses, in steps that shrink when they fail. */
  private void tune() {
    double[] best = prizes.clone();
    double[] direction = new double[size];
    double highest = findWalks();
    double step = highest / size / 4;
    for (int round = 0;
        round < MOST_ROUNDS && steps < MOST_STEPS && Double.isFinite(step);
        round++) {
      int[] visits = visits();
      for (int place = 1; place < size; place++) {
        direction[place] = 0.7 * direction[place] + 0.3 * (1 - visits[place]);
        prizes[place] += step * direction[place];
      }
      double bound = findWalks();
      step *= bound > highest ? 1.05 : 0.93;
      if (bound > highest) {
        highest = bound;
        best = prizes.clone();
      }
    }
    System.arraycopy(best, 0, prizes, 0, size);
    findWalks();
  }

  /** Fills the table of walks, and gives the bound for a whole tour. */
  private double findWalks() {
    for (int moves = 1; moves <= size; moves++) {
      for (int from = 0; from < size; from++) {
        if (moves >= fewest[from] && moves <= most[from]) {
          findWalks(from, walks[moves - 1], firstMoves[moves - 1], walks[moves], firstMoves[moves]);
        }
      }
    }
    return Arrays.stream(prizes).sum() + walks[size][0];
  }

  private void findWalks(
      int from, double[] shorter, int[] theirMoves, double[] costs, int[] moves) {
    int first = 2 * from;
    costs[first] = Double.POSITIVE_INFINITY;
    costs[first + 1] = Double.POSITIVE_INFINITY;
    for (int to : table.followers[from]) {
      int rest = 2 * to + (from != 0 && theirMoves[2 * to] == from ? 1 : 0);
      double cost = table.travel[from][to] - prizes[to] + shorter[rest];
      if (cost < costs[first]) {
        costs[first + 1] = costs[first];
        moves[first + 1] = moves[first];
        costs[first] = cost;
        moves[first] = to;
      } else if (cost < costs[first + 1]) {
        costs[first + 1] = cost;
        moves[first + 1] = to;
      }
    }
    steps += table.followers[from].length;
  }

  /** By place: how often the cheapest whole walk goes there. */
  private int[] visits() {
    int[] visits = new int[size];
    int before = 0;
    int at = 0;
    for (int moves = size; moves > 0; moves--) {
      int[] choices = firstMoves[moves];
      int to = choices[2 * at + (before != 0 && choices[2 * at] == before ? 1 : 0)];
      before = at;
      at = to;
      visits[to]++;
    }
    return visits;
  }
}
