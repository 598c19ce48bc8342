package dev.statespace.puzzles.maze;

import dev.statespace.UsageException;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;

/** The options that say how to read a maze. */
final class MazeOptions {
  enum Blanks {
    FLOOR,
    IGNORED
  }

  enum Cells {
    APART,
    ADJACENT
  }

  enum Goals {
    REQUIRED,
    OPTIONAL
  }

  static final Option<String> WALL = Option.text("wall", "The characters that are walls");
  static final Option<String> FLOOR =
      Option.text("floor", "The characters that are open; with wall= alone, all others are");
  static final Option<String> START = Option.text("start", "The characters that mark a start");
  static final Option<String> GOAL = Option.text("goal", "The characters that mark a goal");
  static final Option<String> FROM =
      Option.text("from", "The start as X,Y: its column and row, from 0");
  static final Option<String> TO = Option.text("to", "The goal as X,Y");
  static final Option<Blanks> BLANKS =
      Option.choice("blanks", "What empty lines and blank margins are", Blanks.class);
  static final Option<Cells> CELLS =
      Option.choice("cells", "Whether a blank stands between each two cells", Cells.class);
  static final Option<Goals> GOALS =
      Option.choice("goals", "Whether a maze must have a goal", Goals.class)
          .withDefault(Goals.REQUIRED);

  static final List<Option<?>> ALL =
      List.of(WALL, FLOOR, START, GOAL, FROM, TO, BLANKS, CELLS, GOALS);

  private MazeOptions() {}

  /** Whether a maze in the judge's legend means what it does to the judge. */
  static boolean keepJudgesLegend(Options options) {
    for (Option<?> option : List.of(WALL, FLOOR, START, GOAL, FROM, TO, CELLS)) {
      if (options.find(option).isPresent()) {
        return false;
      }
    }
    return true;
  }

  /** An option's characters, if any. Its value loses outer blanks, so a space is spelled out. */
  static String symbols(Options options, Option<String> option) {
    return options.find(option).orElse("").replace("space", " ");
  }

  static String startMarks(Options options) {
    return options.find(START).orElse("SAPsa");
  }

  /** All the characters that the options give a meaning. */
  static String named(Options options) {
    String named = "";
    for (Option<String> option : List.of(WALL, FLOOR, START, GOAL)) {
      if (MazeSigns.holdsAny(named, symbols(options, option))) {
        throw new UsageException("maze: no character can be in two of wall, floor, start and goal");
      }
      named += symbols(options, option);
    }
    return named;
  }
}
