package dev.statespace.puzzles.tiles;

import dev.statespace.plugin.Instance;
import dev.statespace.puzzles.tiles.PositionReader.Position;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each board of a file its goal: the option's, or else the labelled one. If the file begins
 * with a goal, each serves the boards below it; otherwise each serves those above it.
 */
final class TilesReader {
  private final PositionReader positions;
  private final @Nullable Goal named;
  private @Nullable Position labelled;
  private @Nullable Tray frame;
  private int goals;

  TilesReader(PositionReader positions, @Nullable Goal named) {
    this.positions = positions;
    this.named = named;
  }

  /** The problem in the fastest form that its size allows. */
  static TilesProblem<?> problem(Tray frame, int[] tiles) {
    if (frame.cells() <= DenseTiles.MAX_CELLS) {
      return new DenseTiles(frame, tiles);
    }
    return frame.fitsOneWord() ? new PackedTiles(frame, tiles) : new WideTiles(frame, tiles);
  }

  void readAll(Consumer<Instance> each) {
    Position position = positions.next();
    boolean goalsLead = position.isGoal();
    boolean afterGoal = true;
    int boards = 0;
    while (true) {
      if (position.isGoal()) {
        requireOneGoal(position, afterGoal && goals > 0, goalsLead);
        goals++;
        use(goalsLead ? position : labelled);
      } else {
        if (afterGoal && !goalsLead && named == null) {
          use(goalBelow());
        }
        each.accept(instance(position));
        boards++;
      }
      afterGoal = position.isGoal();
      if (!positions.hasNext()) {
        break;
      }
      position = positions.next();
    }
    if (boards == 0) {
      throw position.first().error("a board to solve", "only a goal");
    }
  }

  /** Refuses a goal that would serve no board, beside another that does. */
  private void requireOneGoal(Position goal, boolean followsGoal, boolean goalsLead) {
    if (named == null
        && labelled != null
        && (followsGoal || (goalsLead && !positions.hasNext()))
        && !Arrays.equals(goal.tiles(), labelled.tiles())) {
      throw goal.first()
          .error("one goal for each board", "a second")
          .needing("goal", Goal.of(goal.tiles()).toString());
    }
  }

  /** The next goal in the file. Boards below the last keep it, if it is the only one. */
  private @Nullable Position goalBelow() {
    for (PositionReader ahead = new PositionReader(positions); ahead.hasNext(); ) {
      Position next = ahead.next();
      if (next.isGoal()) {
        return next;
      }
    }
    return goals == 1 ? labelled : null;
  }

  private void use(@Nullable Position goal) {
    labelled = goal;
    frame = named == null ? null : frame;
  }

  private void requireShapeAndGoal(Position board) {
    int cells = board.tiles().length;
    List<InputException> unsettled = new ArrayList<>();
    int columns = board.columns();
    if (labelled != null && labelled.columns() != columns && labelled.tiles().length == cells) {
      throw board.first().error("a board in the goal's shape", "rows of another width");
    }
    // A rectangle may be a square that has lost a row, unless its goal has the same shape.
    boolean stated = board.shapeStated() || (labelled != null && columns != PositionReader.UNKNOWN);
    if (columns * columns != cells && !stated) {
      int[] widths = columns == 0 ? PositionReader.widthsFor(cells) : new int[] {columns};
      String[] others =
          Arrays.stream(widths).skip(1).mapToObj(String::valueOf).toArray(String[]::new);
      unsettled.add(
          board
              .first()
              .error("a square board", "one of " + cells + " cells")
              .needing("columns", "" + widths[0], others));
    }
    if (named == null && labelled == null) {
      unsettled.add(
          board
              .first()
              .error("a board labelled 'goal:' for this one to reach", "none")
              .needing("goal", "blank-last", "blank-first", "spiral"));
    }
    InputException.throwAll(unsettled);
  }

  private Instance instance(Position board) {
    requireShapeAndGoal(board);
    int cells = board.tiles().length;
    int columns = board.columns();
    if (frame == null || frame.columns() != columns || frame.cells() != cells) {
      Goal goal = named != null ? named : Goal.of(Objects.requireNonNull(labelled).tiles());
      if (goal.cells() != 0 && goal.cells() != cells) {
        String expected = "a board of " + goal.cells() + " cells, as the goal has";
        throw board.first().error(expected, "one of " + cells);
      }
      frame = goal.on(cells / columns, columns);
    }
    return Instance.of(problem(frame, board.tiles())).titled(board.title());
  }
}
