package dev.statespace.puzzles.maze;

import dev.statespace.OnGrid.Cell;
import dev.statespace.plugin.Options;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the mazes of one input, one at a time. The judge's rows are used where they lie, since they
 * may be huge. Any other maze is cut from the text as a {@link Drawing}, explained by a {@link
 * Legend}, squared off by an {@link Outline} and given its {@link Ends}.
 */
final class MazeReader {
  private static final GridFormat JUDGES = GridFormat.of(".#").withOneEach("SG").withBorder('#');

  private final Input input;
  private final Options options;
  private final boolean judgesLegend;
  private int[] lineLengths = {};
  private boolean lastHadSize;
  private boolean isFirst = true;
  private int above;

  MazeReader(Input input, Options options) {
    this.input = input;
    this.options = options;
    this.judgesLegend = MazeOptions.keepJudgesLegend(options);
  }

  FloorPlan next() {
    Optional<Grid> judges = underJudgesHeader();
    int title = judges.isEmpty() ? Drawing.skipTitle(input, options) : 0;
    if (title > 0) {
      above = title;
      lastHadSize = false;
      judges = underJudgesHeader();
    }
    if (judges.isEmpty() && judgesLegend && isFirst) {
      judges = asWholeInput();
    }
    isFirst = false;
    FloorPlan plan = judges.isPresent() ? marked(judges.get()) : inAnyLegend();
    lastHadSize |= judges.isPresent();
    return plan;
  }

  private Optional<Grid> underJudgesHeader() {
    return judgesLegend ? JUDGES.readIfExact(input) : Optional.empty();
  }

  /** The judge's rows with no size. Only dots for floor show that no blank is a cell. */
  private Optional<Grid> asWholeInput() {
    int rows = 0;
    boolean hasDots = false;
    for (Input ahead = input.copy(); ahead.hasNext(); rows++) {
      Line line = ahead.nextLine("a row");
      hasDots = hasDots || line.text().contains(".");
      if (!hasDots && line.text().contains(" ")) {
        return Optional.empty();
      }
    }
    Line top = input.peekLine().orElseThrow();
    return hasDots
        ? JUDGES.readIfExact(input, rows, top.text().strip().length())
        : Optional.empty();
  }

  private static FloorPlan marked(Grid grid) {
    return new FloorPlan(grid, List.of(cellOf(grid, 'S')), List.of(cellOf(grid, 'G')), true);
  }

  private static Cell cellOf(Grid grid, char mark) {
    return new Cell(grid.row(grid.cellOf(mark)), grid.column(grid.cellOf(mark)), 0);
  }

  private FloorPlan inAnyLegend() {
    Input top = input.copy();
    List<InputException> unsettled = new ArrayList<>();
    Drawing drawing = Drawing.read(input, above, options, unsettled);
    if (lastHadSize && drawing.numbers().isEmpty()) {
      throw top.error("the end of the input, or the size of another maze");
    }
    lastHadSize = !drawing.numbers().isEmpty();
    above = drawing.rows().get(drawing.rows().size() - 1).line().number();
    Legend legend = new Legend(drawing, options, unsettled);
    if (legend.hasBlankFloor() && lineLengths.length == 0) {
      lineLengths = input.text().lines().mapToInt(String::length).toArray();
    }
    List<String> rows = new Outline(drawing, legend, lineLengths, options, unsettled).rows();
    return new Ends(drawing, rows, options, unsettled).settle(legend.allowsSeveralStarts());
  }
}
