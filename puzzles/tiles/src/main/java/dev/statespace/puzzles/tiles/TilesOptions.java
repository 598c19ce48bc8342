package dev.statespace.puzzles.tiles;

import dev.statespace.UsageException;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.Optional;

/** The puzzle's name, and the options that give a board its shape and its goal. */
final class TilesOptions {
  static final String NAME = "tiles";
  static final int DEFAULT_SIDE = 3;
  static final Option<Integer> COLUMNS =
      Option.integer(
          "columns", "The width of a board that is not square", Tray.MIN_SIDE, Tray.MAX_SIDE);
  static final Option<Integer> ROWS =
      Option.integer(
          "rows",
          "The height, for when there is no board to tell it",
          Tray.MIN_SIDE,
          Tray.MAX_SIDE);
  static final Option<String> GOAL =
      Option.text("goal", "blank-last, blank-first, spiral, or tiles as in 1-2-3-8-0-4-7-6-5");

  private TilesOptions() {}

  /** The board that the options describe: a square unless they give the columns. */
  static Tray frame(Options options, int defaultRows) {
    Goal goal = namedGoal(options).orElse(Goal.BLANK_FIRST);
    int side = goal.cells() == 0 ? defaultRows : (int) Math.sqrt(goal.cells());
    int columns = options.find(COLUMNS).orElse(options.find(ROWS).orElse(side));
    int rows = options.find(ROWS).orElse(goal.cells() == 0 ? side : goal.cells() / columns);
    boolean shapeKnown = options.find(COLUMNS).isPresent() || rows == columns;
    if (goal.cells() != 0 && (goal.cells() != rows * columns || !shapeKnown)) {
      throw new UsageException(
          "tiles: the goal's "
              + goal.cells()
              + " cells do not fit the board; a rectangle needs the option columns=N");
    }
    requireAllowed(rows, columns);
    return goal.on(rows, columns);
  }

  static Optional<Goal> namedGoal(Options options) {
    Optional<String> text = options.find(GOAL);
    return text.isPresent() ? Optional.of(Goal.parse(text.get())) : Optional.empty();
  }

  static void requireAllowed(int rows, int columns) {
    if (!Tray.allows(rows, columns)) {
      throw new UsageException(
          "tiles: a board has sides of 2 to 32, unlike " + rows + " x " + columns);
    }
  }
}
