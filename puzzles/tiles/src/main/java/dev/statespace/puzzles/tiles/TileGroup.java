package dev.statespace.puzzles.tiles;

import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The abstraction for one pattern database: a group of tiles and the blank, on a board where no
 * other tile counts. Only the group's moves cost anything, so groups that share no tile can be
 * added up (Korf and Felner, 2002). The goal has the blank first.
 *
 * <p>A state is the number of its {@linkplain Layouts layout}, then the rank of the tiles' order in
 * it. <em>Places</em> are the cell of each tile, the group's first lowest, in the frame's bits for
 * a cell.
 */
final class TileGroup implements DenseProblem, PackedReversible {
  private final Frame frame;
  private final List<Integer> tiles;
  private final Layouts layouts;
  private final int size;
  private final int bits;

  /** For each rank, four bits for each occupied cell in turn: which of the tiles is there. */
  private final int[] orders;

  TileGroup(Frame frame, List<Integer> tiles) {
    this.frame = frame;
    this.tiles = tiles;
    size = tiles.size();
    bits = frame.bitsPerCell();
    layouts = new Layouts(frame, size);
    int count = 1;
    for (int factor = 2; factor <= size; factor++) {
      count *= factor;
    }
    orders = new int[count];
    for (int rank = 0; rank < count; rank++) {
      orders[rank] = orderAt(rank);
    }
  }

  String name() {
    StringJoiner name = new StringJoiner("-");
    name.add(TilesPuzzle.NAME).add(frame.rows() + "x" + frame.columns());
    for (int tile : tiles) {
      name.add(Integer.toString(tile));
    }
    return name.toString();
  }

  /** The bits that this group's places take. */
  int width() {
    return size * bits;
  }

  /** The state with the tiles at these places; any bits above them are ignored. */
  long stateOf(long places, int blank) {
    int occupied = 0;
    int rank = 0;
    long rest = places;
    for (int tile = 0; tile < size; tile++) {
      int cell = 1 << (rest & ((1 << bits) - 1));
      rank = rank * (tile + 1) + Integer.bitCount(occupied & (cell - 1));
      occupied |= cell;
      rest >>>= bits;
    }
    return (long) layouts.numberOf(occupied, blank) * orders.length + rank;
  }

  /** A tile's digit in a rank says how many of the tiles before it lie in lower cells. */
  private int orderAt(int rank) {
    int order = 0;
    int weight = orders.length;
    for (int tile = 0; tile < size; tile++) {
      weight /= tile + 1;
      int shift = 4 * (rank / weight % (tile + 1));
      int lower = (1 << shift) - 1;
      order = (order & lower) | tile << shift | (order & ~lower) << 4;
    }
    return order;
  }

  @Override
  public void successors(long state, Moves moves) {
    int layout = (int) (state / orders.length);
    int order = orders[(int) (state % orders.length)];
    int occupied = layouts.occupied(layout);
    long places = 0;
    for (int rest = occupied, next = order; rest != 0; rest &= rest - 1, next >>>= 4) {
      places |= (long) Integer.numberOfTrailingZeros(rest) << (bits * (next & 15));
    }
    for (int rest = occupied, next = order; rest != 0; rest &= rest - 1, next >>>= 4) {
      int from = Integer.numberOfTrailingZeros(rest);
      int targets = layouts.beside(1 << from) & layouts.region(layout);
      for (; targets != 0; targets &= targets - 1) {
        long change =
            (long) (from ^ Integer.numberOfTrailingZeros(targets)) << (bits * (next & 15));
        moves.add(stateOf(places ^ change, from), next & 15);
      }
    }
  }

  @Override
  public void predecessors(long state, Moves moves) {
    successors(state, moves);
  }

  @Override
  public String action(int move) {
    return "slide " + tiles.get(move);
  }

  @Override
  public long packedStart() {
    long places = 0;
    for (int tile = 0; tile < size; tile++) {
      places |= (long) tiles.get(tile) << (bits * tile);
    }
    return stateOf(places, 0);
  }

  @Override
  public boolean isGoal(long state) {
    return state == packedStart();
  }

  @Override
  public List<Packed> goals() {
    return starts();
  }

  @Override
  public long indexSize() {
    return (long) layouts.count() * orders.length;
  }

  @Override
  public Object goalKey() {
    return List.of(frame, tiles);
  }

  @Override
  public Set<Trait> traits() {
    return EnumSet.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }
}
