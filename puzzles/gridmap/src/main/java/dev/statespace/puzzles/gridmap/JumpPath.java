package dev.statespace.puzzles.gridmap;

import dev.statespace.Problem;
import dev.statespace.Trait;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * A query whose moves are the jumps of jump point search (Harabor and Grastien, 2011). Of all the
 * equally short paths it keeps those that go diagonally first, so a move runs diagonally and then
 * straight, to a corner or to the goal.
 *
 * <p>Which moves are worth making next depends on the last one, so a state also holds how it was
 * reached: from one of the four straight directions, or in a way that allows every move. The start
 * and the goal are of the second kind. Water is crossed in single steps.
 */
final class JumpPath extends GridPath {
  private static final int ARRIVAL_SHIFT = 32;

  /** A jump point's state ends with its number, which spares a look-up for each move. */
  private static final int NUMBER_SHIFT = 35;

  private final Jumps jumps;
  private final JumpCache cache;

  /** No jump meets the goal with a straight run longer than this. */
  private final int longestRunToGoal;

  JumpPath(Terrain terrain, Jumps jumps, Point from, Point to) {
    super(terrain, from, to);
    this.jumps = jumps;
    cache = jumps.cache;
    longestRunToGoal = jumps.longestStraight(to);
  }

  @Override
  public void successors(long state, Moves moves) {
    int entry = arrival(state) != 0 && cache.isOn() ? cachedMoves(state) : JumpCache.NONE;
    if (entry == JumpCache.NONE) {
      scan(state, moves);
      return;
    }
    for (int move = 0, count = cache.successors(entry); move < count; move++) {
      add(state, cache.successor(entry, move), moves);
    }
  }

  /** A jump point's entry in the cache, unless a jump from it might meet the goal. */
  private int cachedMoves(long state) {
    int entry = cache.entryOf(numberOf(state));
    if (entry == JumpCache.NONE && cache.isFull()) {
      return JumpCache.NONE;
    }
    int diagonals = entry == JumpCache.NONE ? longestDiagonal(state) : cache.longestDiagonal(entry);
    int across = Math.abs(to.x() - Point.xOf(state));
    int down = Math.abs(to.y() - Point.yOf(state));
    if (Math.min(across, down) <= diagonals && Math.abs(across - down) <= longestRunToGoal) {
      return JumpCache.NONE;
    }
    return entry != JumpCache.NONE ? entry : remember(state, diagonals);
  }

  private int remember(long state, int longestDiagonal) {
    JumpCache.Recorder recorder = new JumpCache.Recorder();
    scan(state, recorder);
    return cache.put(numberOf(state), recorder, longestDiagonal);
  }

  private int longestDiagonal(long state) {
    int longest = 0;
    int from = terrain.cellOf(state);
    int ways = waysOn(from, arrival(state));
    for (int direction = 1; direction < Compass.DIRECTIONS; direction += 2) {
      int steps = 0;
      while ((ways >> direction & 1) != 0
          && terrain.allows(from + steps * terrain.offset(direction), direction)) {
        steps++;
      }
      longest = Math.max(longest, steps);
    }
    return longest;
  }

  private void scan(long state, Moves moves) {
    int cell = terrain.cellOf(state);
    boolean afloat = terrain.isWater(cell);
    for (int ways = waysOn(cell, arrival(state)); ways != 0; ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      if (afloat) {
        int x = Point.xOf(state) + Compass.dx(direction);
        land(state, x, Point.yOf(state) + Compass.dy(direction), 0, moves);
      } else {
        jump(state, direction, moves);
      }
    }
  }

  /** The directions worth taking, a bit each: straight on, and round any corner just passed. */
  private int waysOn(int cell, int arrival) {
    if (arrival == 0) {
      return terrain.exits(cell);
    }
    int direction = 2 * (arrival - 1);
    int ways = 1 << direction;
    for (int hand = -1; hand <= 1; hand += 2) {
      int side = Compass.turn(direction, 2 * hand);
      if (jumps.opensTo(cell, direction, side)) {
        ways |= 1 << side | 1 << Compass.turn(direction, hand);
      }
    }
    return ways & terrain.exits(cell);
  }

  /**
   * Jumps straight on, or else to both sides from each stop of a diagonal. One loop serves both,
   * since the JIT copies the engine's code into every place that adds a move.
   */
  private void jump(long origin, int direction, Moves moves) {
    int spread = Compass.isDiagonal(direction) ? 1 : 0;
    int x = Point.xOf(origin);
    int y = Point.yOf(origin);
    do {
      if (spread > 0) {
        int steps = toNextStop(x, y, direction);
        if (steps == 0) {
          return;
        }
        x += steps * Compass.dx(direction);
        y += steps * Compass.dy(direction);
      }
      for (int hand = -spread; hand <= spread; hand += 2) {
        jumpStraight(origin, x, y, Compass.turn(direction, hand), moves);
        if (Point.pack(x, y) == goal) {
          return;
        }
      }
    } while (spread > 0);
  }

  /** The diagonal steps until a corner lies to one side, or the goal is level; 0 if never. */
  private int toNextStop(int x, int y, int direction) {
    int toLevel =
        Math.min((to.x() - x) * Compass.dx(direction), (to.y() - y) * Compass.dy(direction));
    int sides = 1 << Compass.turn(direction, -1) | 1 << Compass.turn(direction, 1);
    int offset = terrain.offset(direction);
    int cell = terrain.cell(x, y);
    for (int steps = 1; terrain.allows(cell, direction); steps++) {
      cell += offset;
      if (steps == toLevel || (jumps.towardCorners(cell) & sides) != 0) {
        return steps;
      }
    }
    return 0;
  }

  private void jumpStraight(long origin, int x, int y, int direction, Moves moves) {
    int dx = Compass.dx(direction);
    int dy = Compass.dy(direction);
    int length = jumps.length(x, y, direction);
    boolean inLine = dx == 0 ? x == to.x() : y == to.y();
    int toGoal = (to.x() - x) * dx + (to.y() - y) * dy;
    boolean meetsGoal = inLine && toGoal >= 0 && toGoal <= Math.abs(length) && origin != goal;
    if (meetsGoal || length > 0) {
      int steps = meetsGoal ? toGoal : length;
      land(origin, x + steps * dx, y + steps * dy, meetsGoal ? 0 : direction / 2 + 1, moves);
    }
  }

  private void land(long origin, int x, int y, int arrival, Moves moves) {
    add(origin, arrival == 0 ? Point.pack(x, y) : jumpPoint(x, y, arrival), moves);
  }

  private long jumpPoint(int x, int y, int arrival) {
    long number = jumps.points.numberOf(JumpPoints.bitOf(terrain.cell(x, y), 2 * (arrival - 1)));
    return number << NUMBER_SHIFT | (long) arrival << ARRIVAL_SHIFT | Point.pack(x, y);
  }

  private static void add(long origin, long next, Moves moves) {
    int dx = Point.xOf(next) - Point.xOf(origin);
    int dy = Point.yOf(next) - Point.yOf(origin);
    moves.add(next, Compass.move(dx, dy), Compass.cost(dx, dy));
  }

  /** Zero if every move is allowed; else one more than half the direction of the last step. */
  private static int arrival(long state) {
    return (int) (state >>> ARRIVAL_SHIFT) & ((1 << (NUMBER_SHIFT - ARRIVAL_SHIFT)) - 1);
  }

  private static int numberOf(long state) {
    return (int) (state >>> NUMBER_SHIFT);
  }

  /** No input can say that a path is in the middle of passing a corner. */
  @Override
  public Optional<String> asInput(Packed state) {
    return arrival(state.bits()) == 0 ? super.asInput(state) : Optional.empty();
  }

  @Override
  public Problem<?> unpruned() {
    return new StepPath(terrain, from, to);
  }

  /** The jump points, and then the start and the goal, or every place if some are water. */
  @Override
  public long indexSize() {
    return (long) jumps.points.count() + (terrain.hasWater() ? terrain.places() : 2);
  }

  @Override
  public long index(long state) {
    if (arrival(state) != 0) {
      return numberOf(state);
    }
    int end = state == goal ? 1 : 0;
    return (long) jumps.points.count() + (terrain.hasWater() ? terrain.placeOf(state) : end);
  }

  @Override
  public long stateAt(long index) {
    int beyond = (int) (index - jumps.points.count());
    if (beyond < 0) {
      int bit = jumps.points.bitAt((int) index);
      long arrival = JumpPoints.directionOf(bit) / 2 + 1L;
      return index << NUMBER_SHIFT
          | arrival << ARRIVAL_SHIFT
          | terrain.stateOf(JumpPoints.cellOf(bit));
    }
    if (terrain.hasWater()) {
      return terrain.stateAt(beyond);
    }
    return beyond == 0 ? packedStart() : goal;
  }

  @Override
  public Set<Trait> traits() {
    return EnumSet.of(Trait.THREAD_SAFE);
  }
}
