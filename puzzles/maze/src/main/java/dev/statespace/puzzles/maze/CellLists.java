package dev.statespace.puzzles.maze;

import dev.statespace.plugin.Options;
import dev.statespace.puzzles.maze.MazeOptions.Cells;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells rows that list their cells, as {@code 0 1 0} and {@code [0,1,0]} do, from drawn ones. */
final class CellLists {
  /** What is in quotes, or a word, or the bracket that ends a list. */
  private static final Pattern CELL =
      Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|([^\\s,;\\[\\]{}()'\"]++)|[\\]})]");

  /** As in {@code maze = np.array(} or {@code int maze[2][3] =}. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("^(?:[^=,'\"{]*+(?<![\\[(])=)?\\s*+(?:[\\w.]++\\((?=\\[))?");

  private static final Pattern EMPTY_CELL =
      Pattern.compile("(?<=[^\\s,;])(?: *+[,;] *+[,;]|\\t\\t)(?=[\\s,;]*+[^\\s,;])");

  /** A digit as numeric libraries save one, such as {@code 1.0} or {@code 1.000e+00}. */
  private static final Pattern DIGIT = Pattern.compile("\\d(?:\\.0*+)?+(?:[eE][-+]?+0++)?+");

  private static final Pattern BROKEN_LIST =
      Pattern.compile("\\s*+(?:[\\[{'\"].*|-?\\d[-+\\d.eE]*+\\s[-+\\d.eE\\s]++)");

  /** In a string, these would show that its characters are not its cells. */
  private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]|\\d \\d");

  private CellLists() {}

  /** The lines as lists if they all are, and else a character a cell. */
  static List<DrawnRow> rows(List<Line> lines, Options options, List<InputException> unsettled) {
    List<DrawnRow> drawn =
        lines.stream().map(line -> new DrawnRow(line, line.text(), false)).toList();
    Optional<Cells> cells = options.find(MazeOptions.CELLS);
    if (cells.equals(Optional.of(Cells.ADJACENT))) {
      return drawn;
    }
    boolean bracketed = lines.get(0).text().matches("[^\\[{]*+[\\[{].*|\\s*+[(\"'].*");
    List<DrawnRow> listed = new ArrayList<>();
    for (Line line : lines) {
      if (!addListed(line, bracketed, listed)) {
        refuseBrokenList(lines, line);
        return drawn;
      }
    }
    if (listed.isEmpty()) {
      throw lines.get(0).error("a maze");
    }
    if (bracketed || lines.get(0).text().strip().matches("(?s).*[,;\\t].*")) {
      lines.forEach(CellLists::refuseEmptyCell);
      return listed;
    }
    // Only blanks part the symbols, and they may be floor too.
    boolean showsFloor = listed.stream().anyMatch(row -> !MazeSigns.isWallsAndMarks(row.symbols()));
    if (showsFloor && listed.stream().map(row -> row.symbols().length()).distinct().count() == 1) {
      return listed;
    }
    List<DrawnRow> apart = everyOtherColumn(drawn);
    if (apart.isEmpty()) {
      return showsFloor ? listed : drawn;
    }
    return showsFloor || cells.isPresent() || areApart(apart, unsettled) ? apart : drawn;
  }

  /** The rows without their odd columns, if those are all blank; else none. */
  private static List<DrawnRow> everyOtherColumn(List<DrawnRow> drawn) {
    int indent = DrawnRow.indent(drawn);
    List<DrawnRow> rows = new ArrayList<>();
    for (DrawnRow row : drawn) {
      String symbols = row.symbols().substring(indent);
      if (!symbols.matches("(?:. )*+.")) {
        return List.of();
      }
      rows.add(new DrawnRow(row.line(), symbols.replaceAll("(.) ", "$1"), false));
    }
    return rows;
  }

  /** Whether the blank columns only space the cells. They do where they would riddle the frame. */
  private static boolean areApart(List<DrawnRow> rows, List<InputException> unsettled) {
    if (rows.size() == 1 || rows.stream().allMatch(row -> row.symbols().length() <= 2)) {
      return false;
    }
    DrawnRow top = rows.get(0);
    String frame = top.symbols() + rows.get(rows.size() - 1).symbols();
    if (rows.size() == 2 || frame.contains(" ") || frame.length() != 2 * top.symbols().length()) {
      unsettled.add(
          top.line()
              .error("a sign of whether blanks are floor", "a blank in every other column")
              .needing("cells", "apart", "adjacent"));
    }
    return true;
  }

  private static void refuseEmptyCell(Line line) {
    Matcher empty = EMPTY_CELL.matcher(line.text());
    if (empty.find()) {
      throw line.errorAt(empty.end() - 1, "a cell, such as '.' for floor", "an empty one");
    }
  }

  /** Whether a line is a list like the next but for one cell, and so a damaged row, not a title. */
  static boolean areAlike(Line line, Line next) {
    List<String> cells = cells(line);
    int width = cells(next).size();
    long single = cells.stream().filter(cell -> cell.length() == 1).count();
    boolean isAsWide = cells.size() == width || next.text().matches(".*[,;].*");
    return (width > 2 || line.text().contains(","))
        && width > 1
        && isAsWide
        && single < cells.size()
        && single >= width - 1;
  }

  private static List<String> cells(Line line) {
    return CELL.matcher(line.text())
        .results()
        .map(CellLists::content)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Empty for a closing bracket. */
  private static Optional<String> content(MatchResult cell) {
    return Stream.of(cell.group(1), cell.group(2), cell.group(3))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Reads a line as lists of cells, or as rows in quotes. False if it is neither. */
  private static boolean addListed(Line line, boolean bracketed, List<DrawnRow> rows) {
    String text = bracketed ? ASSIGNMENT.matcher(line.text()).replaceFirst("") : line.text();
    StringBuilder symbols = new StringBuilder();
    for (Matcher cell = CELL.matcher(text); cell.find(); ) {
      String content = content(cell).orElse(null);
      if (content == null) {
        endRow(line, symbols, rows);
      } else if (content.codePointCount(0, content.length()) == 1
          || DIGIT.matcher(content).matches()) {
        symbols.appendCodePoint(content.codePointAt(0));
      } else if (cell.group(3) == null
          && symbols.isEmpty()
          && !content.isEmpty()
          && !SEPARATOR.matcher(content).find()) {
        endRow(line, symbols.append(content), rows);
      } else {
        return false;
      }
    }
    endRow(line, symbols, rows);
    return true;
  }

  private static void endRow(Line line, StringBuilder symbols, List<DrawnRow> rows) {
    if (!symbols.isEmpty()) {
      rows.add(new DrawnRow(line, symbols.toString(), true));
      symbols.setLength(0);
    }
  }

  /** A broken list, such as "0, 10, 1", must not be read with its commas or blanks as floor. */
  private static void refuseBrokenList(List<Line> lines, Line firstUnlisted) {
    boolean broken =
        lines.stream().anyMatch(line -> BROKEN_LIST.matcher(line.text()).matches())
            || 2 * lines.stream().filter(line -> MazeSigns.holdsAny(line.text(), ",;")).count()
                > lines.size();
    if (broken) {
      throw firstUnlisted.error("a row with one character for each cell, and nothing around them");
    }
  }
}
