package dev.statespace.puzzles.maze;

import dev.statespace.OnGrid;
import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedReversible;
import dev.statespace.text.BandedGrid;
import dev.statespace.text.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The maze, packed for speed. A state is a cell of a {@link BandedGrid}. */
final class PackedMaze implements DenseProblem, PackedReversible, OnGrid<Packed> {
  private static final List<String> ACTIONS = List.of("up", "left", "right", "down");
  private static final int UP = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int DOWN = 3;
  private static final int REVERSED = UP ^ DOWN;
  private static final char WALL = '#';
  private static final int[] BIT = {1, 2, 4, 8, 16, 32, 64, 128};

  private final FloorPlan plan;
  private final Grid grid;
  private final BandedGrid board;
  private final byte[] walls;

  /** The goal, or -1 if there is not just one. */
  private final int onlyGoal;

  private final byte @Nullable [] severalGoals;

  /** The walk through this maze. */
  PackedMaze(FloorPlan plan) {
    this.plan = plan;
    this.grid = plan.grid();
    this.board = new BandedGrid(grid);
    this.walls = board.cellsHolding(WALL);
    this.onlyGoal = plan.goals().size() == 1 ? state(plan.goals().get(0)) : -1;
    this.severalGoals = plan.goals().size() > 1 ? board.cellsHolding('G') : null;
  }

  private int state(Cell cell) {
    return board.cell(cell.row(), cell.column());
  }

  private List<Packed> states(List<Cell> cells) {
    List<Packed> states = new ArrayList<>(cells.size());
    for (Cell cell : cells) {
      states.add(new Packed(state(cell)));
    }
    return states;
  }

  @Override
  public long packedStart() {
    return state(plan.starts().get(0));
  }

  @Override
  public List<Packed> starts() {
    return states(plan.starts());
  }

  @Override
  public boolean isGoal(long state) {
    return severalGoals == null
        ? state == onlyGoal
        : (severalGoals[(int) state >>> 3] & BIT[(int) state & 7]) != 0;
  }

  @Override
  public void successors(long state, Moves moves) {
    stepAround((int) state, 0, moves);
  }

  @Override
  public void predecessors(long state, Moves moves) {
    stepAround((int) state, REVERSED, moves);
  }

  private void stepAround(int cell, int turn, Moves moves) {
    int up = board.up(cell);
    moves.addIf(isOpen(up >>> 3, BIT[up & 7]), up, UP ^ turn);
    // The cells on either side have this one's bit, in the entries beside its own.
    int bit = BIT[cell & 7];
    moves.addIf(isOpen((cell >>> 3) - 1, bit), board.left(cell), LEFT ^ turn);
    moves.addIf(isOpen((cell >>> 3) + 1, bit), board.right(cell), RIGHT ^ turn);
    int down = board.down(cell);
    moves.addIf(isOpen(down >>> 3, BIT[down & 7]), down, DOWN ^ turn);
  }

  private boolean isOpen(int entry, int bit) {
    return (walls[entry] & bit) == 0;
  }

  @Override
  public String action(int move) {
    return ACTIONS.get(move);
  }

  @Override
  public List<Packed> goals() {
    return states(plan.goals());
  }

  @Override
  public long indexSize() {
    return board.size();
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  @Override
  public PackedHeuristic heuristic() {
    return Manhattan.toNearest(board, plan.goals());
  }

  @Override
  public PackedHeuristic heuristicToStart() {
    return Manhattan.toNearest(board, plan.starts());
  }

  @Override
  public String draw(long state) {
    return "row " + (board.row((int) state) + 1) + ", column " + (board.column((int) state) + 1);
  }

  @Override
  public Optional<String> asInput(Packed state) {
    // One cell cannot hold both S and G.
    if (isGoal(state) || !plan.readsBack()) {
      return Optional.empty();
    }
    StringBuilder text = new StringBuilder(grid.toString().replace('S', '.'));
    Cell cell = cellOf(state);
    text.setCharAt(cell.row() * (grid.columns() + 1) + cell.column(), 'S');
    return Optional.of(grid.rows() + " " + grid.columns() + "\n" + text);
  }

  @Override
  public List<String> rows() {
    return grid.rowTexts();
  }

  @Override
  public boolean isBlocked(int row, int column) {
    return grid.at(grid.cell(row, column)) == WALL;
  }

  @Override
  public Cell cellOf(Packed state) {
    int cell = (int) state.bits();
    return new Cell(board.row(cell), board.column(cell), 0);
  }
}
