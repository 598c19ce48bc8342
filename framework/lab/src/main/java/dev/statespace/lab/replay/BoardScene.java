package dev.statespace.lab.replay;

import dev.statespace.OnGrid;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.board.Symbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Shows a state as a cell. Cells are numbered by layer, then row, then column. */
final class BoardScene<S extends State> implements Scene<S> {
  // What a browser's canvases can be relied on to hold.
  private static final int LONGEST_SIDE = 8192;
  private static final int MOST_CELLS = 1 << 24;
  private static final int MOST_LAYERS = 256;

  private final OnGrid<S> grid;
  private final int rows;
  private final int columns;
  private final List<String> layers;
  private final Map<String, Object> board = new LinkedHashMap<>();

  BoardScene(OnGrid<S> grid, Symbols symbols) {
    this.grid = grid;
    rows = symbols.rows();
    columns = symbols.columns();
    layers = List.copyOf(grid.layers());
    List<S> goals = grid instanceof Reversible<S> reversible ? reversible.goals() : List.of();
    board.put("kind", "board");
    board.put("rows", rows);
    board.put("columns", columns);
    board.put("layers", layers);
    board.put("sought", IntStream.range(0, layers.size()).mapToObj(grid::sought).toList());
    board.put("starts", grid.starts().stream().map(this::cellOf).toList());
    board.put("goals", goals.stream().map(this::cellOf).toList());
    board.put("tape", places(symbols).compressed());
  }

  /** Whether the board can be drawn; if not, the search is shown as a tree. */
  static boolean fits(OnGrid<?> grid, Symbols symbols) {
    long cells = (long) symbols.rows() * symbols.columns() * grid.layers().size();
    return cells > 0
        && cells <= MOST_CELLS
        && Math.max(symbols.rows(), symbols.columns()) <= LONGEST_SIDE
        && grid.layers().size() <= MOST_LAYERS;
  }

  @Override
  public int defaultEvents() {
    return 1_000_000;
  }

  @Override
  public void describe(S state, Tape tape) {
    tape.number(Tape.Channel.CELL, cellOf(state));
  }

  @Override
  public Map<String, Object> data() {
    return board;
  }

  /** Each place's symbol, doubled, plus one for a wall. */
  private Tape places(Symbols symbols) {
    Tape tape = new Tape();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        boolean wall = !symbols.has(row, column) || grid.isBlocked(row, column);
        tape.count(2L * symbols.at(row, column) + (wall ? 1 : 0));
      }
    }
    return tape;
  }

  private int cellOf(S state) {
    OnGrid.Cell cell = Scene.ask(state, () -> grid.cellOf(state));
    if (cell == null
        || outside(cell.row(), rows)
        || outside(cell.column(), columns)
        || outside(cell.layer(), layers.size())) {
      throw new ProblemException(
          "cellOf(%s) is %s, which is not on a board of %s rows, %s columns and the layers %s"
              .formatted(state, cell, rows, columns, layers));
    }
    return (cell.layer() * rows + cell.row()) * columns + cell.column();
  }

  private static boolean outside(int index, int size) {
    return index < 0 || index >= size;
  }
}
