package dev.statespace.cli.fuzz;

import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.util.List;

/** A ring of cells. It stands alone, since a table's key hashes every class that it refers to. */
record Ring(double step) implements DenseProblem, PackedReversible {
  static final int CELLS = 5;

  @Override
  public long indexSize() {
    return CELLS;
  }

  @Override
  public long packedStart() {
    return 0;
  }

  @Override
  public boolean isGoal(long cell) {
    return cell == 0;
  }

  @Override
  public List<Packed> goals() {
    return List.of(new Packed(0));
  }

  @Override
  public String action(int move) {
    return move == 0 ? "on" : "back";
  }

  @Override
  public void successors(long cell, Moves moves) {
    moves.add((cell + 1) % CELLS, 0, step);
    moves.add((cell + CELLS - 1) % CELLS, 1, step);
  }

  @Override
  public void predecessors(long cell, Moves moves) {
    successors(cell, moves);
  }
}
