package dev.statespace.puzzles.tiles;

import dev.statespace.Batch;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import dev.statespace.pattern.PatternDatabase;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The abstraction for one pattern database: a group of tiles and the blank, on a board where no
 * other tile counts. Only the group's moves cost anything, so groups that share no tile can be
 * added up (Korf and Felner, 2002).
 */
final class TileGroup implements DenseProblem, PackedReversible {
  /** Raise it with any change to the numbering of the states. */
  private static final int VERSION = 3;

  private final GroupStates states;
  private final int goal;

  /** Left out until a table is built, since most are loaded. */
  private volatile @Nullable MoveTable moveTable;

  TileGroup(GroupStates states, int goal) {
    this.states = states;
    this.goal = goal;
  }

  PatternDatabase table(Tray frame, Batch batch) {
    StringBuilder name = new StringBuilder("tiles-");
    name.append(frame.rows()).append('x').append(frame.columns());
    for (int rest = states.layouts.occupied(goal / states.orders); rest != 0; rest &= rest - 1) {
      name.append('-').append(Integer.numberOfTrailingZeros(rest));
    }
    String identity = "version " + VERSION + ", goal " + goal;
    PatternDatabase table = PatternDatabase.stored(name.toString(), identity, this, batch);
    moveTable = null;
    return table;
  }

  @Override
  public void successors(long state, Moves moves) {
    MoveTable table = moveTable;
    if (table == null) {
      table = new MoveTable(states);
      moveTable = table;
    }
    int orders = states.orders;
    int layout = (int) state / orders;
    int rank = (int) state - layout * orders;
    for (int at = table.firstMoves[layout], end = table.firstMoves[layout + 1]; at < end; at++) {
      int move = table.moves[at];
      int order = states.rankAfter(rank, move & MoveTable.PASS_MASK);
      moves.add((move >>> MoveTable.PASS_BITS) * orders + order, 0);
    }
  }

  @Override
  public void predecessors(long state, Moves moves) {
    successors(state, moves);
  }

  @Override
  public String action(int move) {
    return "slide";
  }

  @Override
  public long packedStart() {
    return goal;
  }

  @Override
  public boolean isGoal(long state) {
    return state == goal;
  }

  @Override
  public List<Packed> goals() {
    return starts();
  }

  @Override
  public long indexSize() {
    return states.count();
  }

  @Override
  public Set<Trait> traits() {
    return EnumSet.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  /** The moves of each layout, which all its orders share: the next layout, and the pass. */
  private static final class MoveTable {
    static final int PASS_BITS = 6;
    static final int PASS_MASK = (1 << PASS_BITS) - 1;

    final int[] firstMoves;
    final int[] moves;

    MoveTable(GroupStates states) {
      Layouts layouts = states.layouts;
      firstMoves = new int[layouts.count() + 1];
      IntStream.Builder all = IntStream.builder();
      for (int layout = 0; layout < layouts.count(); layout++) {
        int occupied = layouts.occupied(layout);
        firstMoves[layout + 1] = firstMoves[layout];
        for (int tiles = occupied; tiles != 0; tiles &= tiles - 1) {
          int from = Integer.lowestOneBit(tiles);
          for (int free = layouts.beside(from) & layouts.region(layout);
              free != 0;
              free &= free - 1) {
            int to = Integer.lowestOneBit(free);
            int next = layouts.numberOf(occupied ^ from ^ to, from);
            all.add(next << PASS_BITS | states.pass(occupied, from, to));
            firstMoves[layout + 1]++;
          }
        }
      }
      moves = all.build().toArray();
    }
  }
}
