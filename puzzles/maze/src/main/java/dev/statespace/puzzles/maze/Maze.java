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
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A walk from S to G in steps up, down, left and right. A state is a cell of a {@link BandedGrid}.
 */
final class Maze implements DenseProblem, PackedReversible, OnGrid<Packed> {
  private static final GridFormat FORMAT = GridFormat.of(".#").withOneEach("SG").withBorder('#');
  private static final List<String> ACTIONS = List.of("up", "left", "right", "down");
  private static final int UP = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int DOWN = 3;
  private static final int REVERSED = UP ^ DOWN;
  private static final char WALL = '#';
  private static final int[] BIT = {1, 2, 4, 8, 16, 32, 64, 128};

  private final Grid grid;
  private final BandedGrid board;
  private final byte[] walls;
  private final int start;
  private final int goal;

  private Maze(Grid grid) {
    this.grid = grid;
    this.board = new BandedGrid(grid);
    this.walls = board.cellsHolding(WALL);
    this.start = board.cellOf('S');
    this.goal = board.cellOf('G');
  }

  /** The mazes of one input. */
  static List<Maze> readAll(Input input) {
    List<Maze> mazes = new ArrayList<>();
    for (Grid grid : FORMAT.readAll(input.ignoreCase())) {
      mazes.add(new Maze(grid));
    }
    return mazes;
  }

  @Override
  public long packedStart() {
    return start;
  }

  @Override
  public boolean isGoal(long state) {
    return state == goal;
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
    return List.of(new Packed(goal));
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
    return new Manhattan(board, goal);
  }

  @Override
  public PackedHeuristic heuristicToStart() {
    return new Manhattan(board, start);
  }

  @Override
  public String draw(long state) {
    return "row " + (board.row((int) state) + 1) + ", column " + (board.column((int) state) + 1);
  }

  @Override
  public Optional<String> asInput(Packed state) {
    if (isGoal(state)) {
      return Optional.empty(); // one cell cannot hold both S and G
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
