package dev.statespace.puzzles.maze;

import dev.statespace.plugin.Options;
import dev.statespace.puzzles.maze.MazeOptions.Blanks;
import dev.statespace.text.Grid;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The rectangle that a drawing fills. Where spaces are floor this takes care, since a row may have
 * lost its last cells to an editor, and an empty line may be a row.
 */
final class Outline {
  private final Drawing drawing;
  private final boolean blankFloor;
  private final int[] lineLengths;
  private final Optional<Blanks> blanks;
  private final List<InputException> unsettled;

  /** The rows in the judge's legend, without their indentation. */
  private final List<String> drawn;

  private final int width;
  private final int top;
  private final int bottom;

  /** The lengths are those of the input's lines, with their trailing blanks. */
  Outline(
      Drawing drawing,
      Legend legend,
      int[] lineLengths,
      Options options,
      List<InputException> unsettled) {
    this.drawing = drawing;
    this.blankFloor = legend.hasBlankFloor();
    this.lineLengths = lineLengths;
    this.blanks = options.find(MazeOptions.BLANKS);
    this.unsettled = unsettled;
    drawn =
        drawing.rows().stream()
            .map(row -> legend.translate(row.symbols().substring(drawing.indent())))
            .toList();
    width = drawn.stream().mapToInt(String::length).max().orElseThrow();
    top = drawing.top().line().number();
    bottom = drawing.rows().get(drawn.size() - 1).line().number();
  }

  /** The rows, all of one length. */
  List<String> rows() {
    for (int row = 1; row < drawn.size() && !blankFloor; row++) {
      int cells = drawn.get(0).length();
      if (drawn.get(row).length() != cells) {
        Line line = drawing.rows().get(row).line();
        throw line.error("a row of " + cells + " cells", "a row of " + drawn.get(row).length());
      }
    }
    if (!drawing.numbers().isEmpty() && drawing.numbers().get(0).number() < top) {
      return underSize(drawing.numbers().get(0));
    }
    return blankFloor && !blanks.equals(Optional.of(Blanks.IGNORED))
        ? withBlanks()
        : padded(drawn, 0, width);
  }

  private List<String> underSize(Line size) {
    int[] sides =
        Arrays.stream(size.text().strip().split("\\D+"))
            .mapToInt(digits -> digits.length() > 9 ? 0 : Integer.parseInt(digits))
            .toArray();
    int rows = sides[0];
    int columns = sides[sides.length - 1];
    // Some formats give the width first.
    if ((rows == drawn.size() && columns == width) || (rows == width && columns == drawn.size())) {
      return padded(drawn, 0, width);
    }
    int last = size.number() + rows;
    boolean holdsMargins =
        blankFloor
            && drawing.numbers().size() == 1
            && last >= bottom
            && drawing.indent() + width <= columns
            && IntStream.rangeClosed(top, bottom).anyMatch(line -> length(line) >= columns)
            && IntStream.rangeClosed(bottom + 1, last).allMatch(line -> length(line) == columns)
            && drawing.below() > last;
    if (!holdsMargins) {
      throw size.error("the size of the rows below, " + drawn.size() + " " + width);
    }
    return padded(byLine(size.number() + 1, last), drawing.indent(), columns);
  }

  /** A line of spaces as long as a row is a row. Other blanks count if the user says so. */
  private List<String> withBlanks() {
    int full = IntStream.rangeClosed(top, bottom).map(this::length).max().orElseThrow();
    int first = top;
    while (first - 1 > drawing.above() && length(first - 1) == full) {
      first--;
    }
    int last = bottom;
    while (last + 1 < drawing.below() && length(last + 1) == full) {
      last++;
    }
    List<String> rows = byLine(first, last);
    int trailing = drawing.rows().stream().mapToInt(this::trailingBlanks).min().orElseThrow();
    if (blanks.isPresent()) {
      return padded(rows, drawing.indent(), drawing.indent() + width + trailing);
    }
    for (int line = top; line < bottom; line++) {
      if (rows.get(line - first).isEmpty() && length(line) < full) {
        if (!isFramed()) {
          ask("a row", "an empty line above it, which could be one too", line);
        }
        rows = drawn;
        break;
      }
    }
    if ((drawing.indent() > 0 && opensTwice(row -> row.charAt(0) != '#'))
        || (trailing > 0 && opensTwice(row -> row.length() < width || !row.endsWith("#")))) {
      ask("a wall around the maze", "blanks beside it that could be floor", top);
    }
    return padded(rows, 0, width);
  }

  /** Whether walls and marks enclose the floor, so that no row can be all floor. */
  private boolean isFramed() {
    return drawn.size() > 2
        && !(drawn.get(0) + drawn.get(drawn.size() - 1)).contains(".")
        && drawn.stream().allMatch(row -> row.length() == width && row.matches("[^.](.*[^.])?"));
  }

  private boolean opensTwice(Predicate<String> isOpen) {
    return drawn.stream().filter(isOpen).count() > 1;
  }

  private void ask(String expected, String found, int line) {
    DrawnRow row =
        drawing.rows().stream().filter(r -> r.line().number() >= line).findFirst().orElseThrow();
    unsettled.add(row.line().error(expected, found).needing("blanks", "ignored", "floor"));
  }

  private int trailingBlanks(DrawnRow row) {
    int beyond = length(row.line().number()) - row.line().text().length();
    return Math.max(0, beyond + row.symbols().length() - drawing.indent() - width);
  }

  private int length(int line) {
    return line <= lineLengths.length ? lineLengths[line - 1] : 0;
  }

  /** A row for each line, which is empty where the line is blank. */
  private List<String> byLine(int first, int last) {
    List<String> rows = new ArrayList<>(Collections.nCopies(last - first + 1, ""));
    for (int row = 0; row < drawn.size(); row++) {
      rows.set(drawing.rows().get(row).line().number() - first, drawn.get(row));
    }
    return rows;
  }

  private List<String> padded(List<String> rows, int indent, int columns) {
    if ((long) rows.size() * columns > Grid.MAX_CELLS) {
      String size = rows.size() + " x " + columns;
      throw drawing.top().line().error("a maze of at most 100,000,000 cells", size);
    }
    return rows.stream()
        .map(row -> ".".repeat(indent) + row + ".".repeat(columns - indent - row.length()))
        .toList();
  }
}
