package dev.statespace.puzzles.digitgrid;

import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedReversible;
import dev.statespace.text.BandedGrid;
import dev.statespace.text.Grid;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The 1-9 grid, packed for speed. A state is a cell of a {@link BandedGrid} and the number of
 * digits collected.
 */
final class PackedDigitGrid implements DenseProblem, PackedReversible, DigitBoard<Packed> {

  private static final List<String> ACTIONS = List.of("up", "left", "right", "down");
  private static final int UP = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int DOWN = 3;
  private static final byte BORDER = 0;

  private final Grid grid;
  private final BandedGrid board;
  private final byte[] cells;
  private final int cellBits;
  private final int cellMask;
  private final long goal;

  /** The walk over this grid. */
  PackedDigitGrid(Grid grid) {
    this.grid = grid;
    this.board = new BandedGrid(grid);
    this.cells = board.symbols();
    this.cellBits = Integer.SIZE - Integer.numberOfLeadingZeros(cells.length - 1);
    this.cellMask = (1 << cellBits) - 1;
    this.goal = state(board.cellOf('G'), DIGITS);
  }

  /** The digits are the high bits, so that a frontier's neighbours share cache lines. */
  private long state(int cell, int collected) {
    return (long) collected << cellBits | cell;
  }

  /** Where a state stands. */
  private int cell(long state) {
    return (int) state & cellMask;
  }

  /** How many digits a state has collected, from 0 to 9. */
  private int collected(long state) {
    return (int) (state >>> cellBits);
  }

  /** The grid as it was read. */
  Grid grid() {
    return grid;
  }

  /** The same estimate, of packed states. */
  PackedHeuristic guidedBy(Estimate estimate) {
    return new Guide(this, estimate);
  }

  private record Guide(PackedDigitGrid problem, Estimate estimate) implements PackedHeuristic {
    @Override
    public double estimate(long state) {
      int cell = problem.cell(state);
      BandedGrid board = problem.board;
      return estimate.from(board.row(cell), board.column(cell), problem.collected(state));
    }

    @Override
    public boolean isConsistent() {
      return true;
    }
  }

  @Override
  public long packedStart() {
    return state(board.cellOf('S'), 0);
  }

  @Override
  public boolean isGoal(long state) {
    return state == goal;
  }

  @Override
  public void successors(long state, Moves moves) {
    int cell = cell(state);
    long layer = state - cell;
    int sought = '1' + collected(state);
    enter(board.up(cell), layer, sought, UP, moves);
    enter(board.left(cell), layer, sought, LEFT, moves);
    enter(board.right(cell), layer, sought, RIGHT, moves);
    enter(board.down(cell), layer, sought, DOWN, moves);
  }

  private void enter(int cell, long layer, int sought, int move, Moves moves) {
    int symbol = cells[cell];
    if (symbol != BORDER) {
      moves.add((symbol == sought ? layer + cellMask + 1 : layer) + cell, move);
    }
  }

  @Override
  public void predecessors(long state, Moves moves) {
    int cell = cell(state);
    int collected = collected(state);
    // Whoever steps on the next digit collects it, so nobody arrives there without it.
    if (cells[cell] != '1' + collected) {
      comeFromAround(cell, collected, moves);
    }
    if (cells[cell] == '0' + collected) {
      comeFromAround(cell, collected - 1, moves);
    }
  }

  private void comeFromAround(int cell, int collected, Moves moves) {
    comeFrom(board.up(cell), collected, DOWN, moves);
    comeFrom(board.left(cell), collected, RIGHT, moves);
    comeFrom(board.right(cell), collected, LEFT, moves);
    comeFrom(board.down(cell), collected, UP, moves);
  }

  private void comeFrom(int cell, int collected, int move, Moves moves) {
    if (cells[cell] != BORDER) {
      moves.add(state(cell, collected), move);
    }
  }

  @Override
  public String action(int move) {
    return ACTIONS.get(move);
  }

  @Override
  public List<Packed> goals() {
    return List.of(new Packed(goal));
  }

  @Override
  public long indexSize() {
    return state(cells.length - 1, DIGITS) + 1;
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.THREAD_SAFE);
  }

  @Override
  public Optional<String> whyUnsolvable() {
    boolean[] present = new boolean[128];
    for (byte symbol : cells) {
      present[symbol] = true;
    }
    for (char digit = '1'; digit <= '9'; digit++) {
      if (!present[digit]) {
        return Optional.of("the grid has no " + digit);
      }
    }
    return Optional.empty();
  }

  @Override
  public PackedHeuristic heuristic() {
    return guidedBy(Waypoints.toward(grid, 'G'));
  }

  @Override
  public PackedHeuristic heuristicToStart() {
    return guidedBy(Waypoints.toward(grid, 'S'));
  }

  @Override
  public String draw(long state) {
    return describe(cellOf(new Packed(state)));
  }

  @Override
  public List<String> rows() {
    return grid.rowTexts();
  }

  @Override
  public Cell cellOf(Packed state) {
    int cell = cell(state.bits());
    return new Cell(board.row(cell), board.column(cell), collected(state.bits()));
  }
}
