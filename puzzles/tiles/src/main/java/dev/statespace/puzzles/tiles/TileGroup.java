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
 */
final class TileGroup implements DenseProblem, PackedReversible {
  final GroupStates states;
  private final Frame frame;
  private final List<Integer> tiles;

  TileGroup(Frame frame, List<Integer> tiles) {
    this.frame = frame;
    this.tiles = tiles;
    states = new GroupStates(frame, tiles.size());
  }

  String name() {
    StringJoiner name = new StringJoiner("-");
    name.add("tiles").add(frame.rows() + "x" + frame.columns());
    for (int tile : tiles) {
      name.add(Integer.toString(tile));
    }
    return name.toString();
  }

  @Override
  public void successors(long state, Moves moves) {
    long places = states.placesOf(state);
    int region = states.regionOf(state);
    for (int tile = 0; tile < tiles.size(); tile++) {
      int from = states.cellOf(places, tile);
      for (int free = states.layouts.beside(1 << from) & region; free != 0; free &= free - 1) {
        long next = states.moved(places, tile, Integer.numberOfTrailingZeros(free));
        moves.add(states.stateOf(next, from), tile);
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
    for (int tile = 0; tile < tiles.size(); tile++) {
      places = states.moved(places, tile, tiles.get(tile));
    }
    return states.stateOf(places, 0);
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
    return states.count();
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
