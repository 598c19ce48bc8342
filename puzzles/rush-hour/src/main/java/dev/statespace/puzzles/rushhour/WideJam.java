package dev.statespace.puzzles.rushhour;

import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.function.IntUnaryOperator;

/** A board too large for {@link Jam}. A state has four bits for each car's position. */
final class WideJam extends JamProblem<Wide> implements WideProblem {
  private static final int BITS = 4;
  private static final int CARS_PER_WORD = Long.SIZE / BITS;

  private final Car[] cars;
  private final boolean[] walls;

  WideJam(Lot lot) {
    super(lot);
    cars = lot.cars().toArray(new Car[0]);
    walls = new boolean[lot.size().cells()];
    for (int wall : lot.walls()) {
      walls[wall] = true;
    }
  }

  @Override
  public long[] packedStart() {
    long[] state = new long[(cars.length + CARS_PER_WORD - 1) / CARS_PER_WORD];
    for (int car = 0; car < cars.length; car++) {
      slide(state, car, lot.starts().get(car));
    }
    return state;
  }

  @Override
  public boolean isGoal(long[] state) {
    return position(state, Lot.RED) == cars[Lot.RED].lastPosition();
  }

  @Override
  public void successors(long[] state, WideMoves moves) {
    boolean[] taken = taken(state);
    for (int at = 0; at < cars.length; at++) {
      Car car = cars[at];
      int from = position(state, at);
      for (int step = -1; step <= 1; step += 2) {
        int nose = step < 0 ? 0 : car.length() - 1;
        for (int to = from + step;
            to >= 0 && to <= car.lastPosition() && !taken[car.cell(to + nose)];
            to += step) {
          slide(state, at, to - from);
          moves.add(state, move(at, to - from));
          slide(state, at, from - to);
        }
      }
    }
  }

  /** The same estimate as {@link Jam}'s. */
  @Override
  public WideHeuristic heuristic() {
    return new WideHeuristic() {
      @Override
      public double estimate(long[] state) {
        return isGoal(state) ? 0 : 1 + blockers(state);
      }

      @Override
      public boolean isConsistent() {
        return true;
      }
    };
  }

  private int blockers(long[] state) {
    int row = cars[Lot.RED].lane();
    int tail = position(state, Lot.RED);
    int blockers = 0;
    for (int at = 1; at < cars.length; at++) {
      Car car = cars[at];
      int top = position(state, at);
      boolean crosses = !car.across() && top <= row && row < top + car.length();
      blockers += crosses && car.lane() > tail ? 1 : 0;
    }
    return blockers;
  }

  private boolean[] taken(long[] state) {
    boolean[] taken = walls.clone();
    for (int at = 0; at < cars.length; at++) {
      int position = position(state, at);
      for (int along = position; along < position + cars[at].length(); along++) {
        taken[cars[at].cell(along)] = true;
      }
    }
    return taken;
  }

  @Override
  IntUnaryOperator positions(Wide state) {
    long[] words = state.words();
    return car -> position(words, car);
  }

  private static void slide(long[] state, int car, long distance) {
    state[car / CARS_PER_WORD] += distance << (BITS * (car % CARS_PER_WORD));
  }

  private static int position(long[] state, int car) {
    return (int) (state[car / CARS_PER_WORD] >>> (BITS * (car % CARS_PER_WORD)))
        & ((1 << BITS) - 1);
  }
}
