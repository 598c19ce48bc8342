package dev.statespace.puzzles.maze;

import dev.statespace.OnGrid.Cell;
import dev.statespace.UsageException;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Settles the starts and the goals of a maze that is redrawn in the judge's legend. */
final class Ends {
  private static final GridFormat FORMAT = GridFormat.of(".#SG").withBorder('#');
  private static final Pattern POINT = Pattern.compile("(\\d{1,9}) *, *(\\d{1,9})");

  private final Drawing drawing;
  private final Line top;
  private final Options options;
  private final List<InputException> unsettled;
  private final int rows;
  private final int columns;

  /** The rows, each with a line break. */
  private final StringBuilder text = new StringBuilder();

  Ends(Drawing drawing, List<String> rows, Options options, List<InputException> unsettled) {
    this.drawing = drawing;
    this.top = drawing.top().line();
    this.options = options;
    this.unsettled = unsettled;
    this.rows = rows.size();
    this.columns = rows.get(0).length();
    rows.forEach(row -> text.append(row).append('\n'));
  }

  /** The maze, or one error for all that its reading left open. */
  FloorPlan settle(boolean severalStarts) {
    boolean unmarked = text.indexOf("S") < 0;
    List<Cell> starts = ends(MazeOptions.FROM, "S");
    List<Cell> goals = ends(MazeOptions.TO, "G");
    if (starts.isEmpty()) {
      ask("a start", "from", text.indexOf("."));
    }
    if (goals.isEmpty() && options.get(MazeOptions.GOALS) == MazeOptions.Goals.REQUIRED) {
      ask("a goal", "to", text.lastIndexOf("."));
    }
    InputException.throwAll(unsettled);
    if (starts.size() > 1 && !severalStarts) {
      int mark =
          MazeOptions.startMarks(options)
              .chars()
              .filter(c -> drawing.has((char) c))
              .min()
              .orElse('S');
      throw drawing
          .errorAt(mark, "one start, not " + starts.size())
          .needing("start", Character.toString(mark));
    }
    if (unmarked && drawing.numbers().isEmpty()) {
      refuseTwoMazes(Math.max(starts.get(0).row(), goals.isEmpty() ? 0 : goals.get(0).row()));
    }
    refuseUnreadNumbers(starts, goals);
    starts.forEach(cell -> text.setCharAt(index(cell), 'S'));
    goals.forEach(cell -> text.setCharAt(index(cell), 'G'));
    Grid grid = FORMAT.read(Input.of("maze", text.toString()), rows, columns);
    boolean readsBack = MazeOptions.keepJudgesLegend(options) && !goals.isEmpty();
    return new FloorPlan(grid, starts, goals, readsBack);
  }

  /** The place that an option gives, or else the marked ones. It rubs out the marks. */
  private List<Cell> ends(Option<String> option, String mark) {
    List<Cell> marked = new ArrayList<>();
    for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      text.setCharAt(at, '.');
      marked.add(cell(at));
    }
    String given = options.find(option).orElse(null);
    if (given == null) {
      return marked;
    }
    String problem = "maze: " + option.key() + " must be X,Y ";
    Matcher point = POINT.matcher(given);
    Cell cell =
        point.matches()
            ? new Cell(Integer.parseInt(point.group(2)), Integer.parseInt(point.group(1)), 0)
            : null;
    if (cell == null || cell.row() >= rows || cell.column() >= columns) {
      String last = name(cell(text.length() - 2));
      throw new UsageException(problem + "from 0,0 to " + last + ", but is '" + given + "'");
    }
    if (text.charAt(index(cell)) == '#' && unsettled.isEmpty()) {
      throw new UsageException(
          problem
              + "on the floor, but column "
              + cell.column()
              + " of row "
              + cell.row()
              + " is a wall");
    }
    return List.of(cell);
  }

  private void ask(String what, String key, int offered) {
    unsettled.add(
        top.error(what + " in the maze that begins here", "none")
            .needing(key, offered < 0 ? "X,Y" : name(cell(offered))));
  }

  /** With no marks, an empty line below both ends may part two mazes or lie within one. */
  private void refuseTwoMazes(int lowestEnd) {
    for (int row = Math.max(2, lowestEnd + 1); row < drawing.rows().size(); row++) {
      if (drawing.gapAbove(row) > 0 && drawing.gapAbove(row - 1) == 0) {
        Line line = drawing.rows().get(row).line();
        throw line.error("a size above each maze, or no empty line within one", "an empty line");
      }
    }
  }

  /** Contests disagree on how they write the ends beside a maze, so the options must give them. */
  private void refuseUnreadNumbers(List<Cell> starts, List<Cell> goals) {
    List<Line> numbers = drawing.numbers();
    int unread = !numbers.isEmpty() && numbers.get(0).number() < top.number() ? 1 : 0;
    if (numbers.size() > unread
        && (options.find(MazeOptions.FROM).isEmpty() || options.find(MazeOptions.TO).isEmpty())) {
      throw numbers
          .get(unread)
          .error("no numbers but the maze's size, unless options give the ends")
          .needing("from", name(starts.get(0)))
          .needing("to", goals.isEmpty() ? "X,Y" : name(goals.get(0)));
    }
  }

  private int index(Cell cell) {
    return cell.row() * (columns + 1) + cell.column();
  }

  private Cell cell(int index) {
    return new Cell(index / (columns + 1), index % (columns + 1), 0);
  }

  private static String name(Cell cell) {
    return cell.column() + "," + cell.row();
  }
}
