package dev.statespace.puzzles.rushhour;

import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import java.util.function.IntUnaryOperator;

/**
 * A board whose cells are the bits of one word. A state has three bits for each car's position, the
 * red car's lowest. A solved board still has its moves, so the whole space can be counted.
 */
final class Jam extends JamProblem<Packed> implements PackedProblem {
  private static final int BITS = 3;
  private static final int POSITIONS = 1 << BITS;

  /** A bit past the board, which stops a lone car at the edge too. */
  private static final long OUTSIDE = Long.MIN_VALUE;

  private final int cars;
  private final long walls;
  private final long start;
  private final int exit;

  /** The cells of each car at each position; every cell for a position beyond the board. */
  private final long[] cells;

  Jam(Lot lot) {
    super(lot);
    cars = lot.cars().size();
    exit = lot.red().lastPosition();
    cells = new long[cars * POSITIONS];
    long state = 0;
    for (int at = 0; at < cars; at++) {
      Car car = lot.cars().get(at);
      state |= (long) lot.starts().get(at) << (BITS * at);
      for (int position = 0; position < POSITIONS; position++) {
        cells[at * POSITIONS + position] =
            position <= car.lastPosition() ? car.cellsAt(position) : -1L;
      }
    }
    start = state;
    long walled = 0;
    for (int wall : lot.walls()) {
      walled |= 1L << wall;
    }
    walls = walled;
  }

  static boolean holds(Lot lot) {
    LotSize size = lot.size();
    return size.cells() < Long.SIZE
        && Math.max(size.rows(), size.columns()) <= POSITIONS
        && BITS * lot.cars().size() < Long.SIZE;
  }

  @Override
  public long packedStart() {
    return start;
  }

  @Override
  public boolean isGoal(long state) {
    return position(state, Lot.RED) == exit;
  }

  @Override
  public void successors(long state, Moves moves) {
    long taken = taken(state);
    for (int car = 0; car < cars; car++) {
      int from = position(state, car);
      long others = (taken ^ cells(car, from)) | OUTSIDE;
      for (int step = -1; step <= 1; step += 2) {
        for (int to = from + step; to >= 0 && (cells(car, to) & others) == 0; to += step) {
          moves.add(state + ((long) (to - from) << (BITS * car)), move(car, to - from));
        }
      }
    }
  }

  /** Consistent, as one move clears at most one car from the way, or ends the game. */
  @Override
  public PackedHeuristic heuristic() {
    return PackedHeuristic.consistent(state -> isGoal(state) ? 0 : 1 + blockers(state));
  }

  @Override
  public String draw(long state) {
    return draw(new Packed(state));
  }

  @Override
  IntUnaryOperator positions(Packed state) {
    return car -> position(state.bits(), car);
  }

  private int blockers(long state) {
    long way = wayOut(state);
    int blockers = 0;
    for (int car = 1; car < cars; car++) {
      blockers += (cells(car, position(state, car)) & way) == 0 ? 0 : 1;
    }
    return blockers;
  }

  /** The cells from the red car's tail to the exit. */
  private long wayOut(long state) {
    return 2 * Long.highestOneBit(cells(Lot.RED, exit))
        - Long.lowestOneBit(cells(Lot.RED, position(state, Lot.RED)));
  }

  private long taken(long state) {
    long taken = walls;
    for (int car = 0; car < cars; car++) {
      taken |= cells(car, position(state, car));
    }
    return taken;
  }

  private long cells(int car, int position) {
    return cells[car * POSITIONS + position];
  }

  private static int position(long state, int car) {
    return (int) (state >> (BITS * car)) & (POSITIONS - 1);
  }
}
