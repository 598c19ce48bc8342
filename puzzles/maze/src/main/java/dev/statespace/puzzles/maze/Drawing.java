package dev.statespace.puzzles.maze;

import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One maze's rows as the file has them, before anyone knows what their symbols mean.
 *
 * @param numbers the lines of one or two numbers around the rows; the first is the size
 * @param rows at least one
 * @param indent the blanks that every row starts with
 * @param above the number of the last line above it that is not blank, or 0
 * @param below the number of the first such line below the rows, or the greatest {@code int}
 */
record Drawing(List<Line> numbers, List<DrawnRow> rows, int indent, int above, int below) {
  private static final Pattern NUMBERS =
      Pattern.compile("\\s*+\\d++(?:[\\s,;]++\\d++)?+|\\s*+[1-9]\\d*+ ?[x×] ?[1-9]\\d*+");
  private static final Pattern PAIR = Pattern.compile("\\s*+\\d++[\\s,;]++\\d++");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3,}+");
  private static final Pattern LIST = Pattern.compile("[^\\[{]*+[\\[{].*");
  private static final String FENCE = "```";

  /** Passes over the lines that cannot be rows, and gives the number of the last, or 0. */
  static int skipTitle(Input input, Options options) {
    String named = MazeOptions.named(options);
    for (int last = 0; ; last = input.nextLine("a title").number()) {
      Input ahead = input.copy();
      Line line = ahead.nextLine("a maze");
      if (!ahead.hasNext() || !isTitle(line, ahead.nextLine("a row"), named)) {
        return last;
      }
    }
  }

  /** Reads up to the next maze or the end. */
  static Drawing read(Input input, int above, Options options, List<InputException> unsettled) {
    List<Line> lines = lines(input, options);
    int below = input.peekLine().map(Line::number).orElse(Integer.MAX_VALUE);
    int first = firstRow(lines);
    List<Line> numbers = new ArrayList<>(lines.subList(0, first));
    if (input.peekLine().filter(line -> line.text().equals(FENCE)).isPresent()) {
      input.nextLine("a fence");
    }
    if (onlyTwoPairsAreLeft(input.copy())) {
      // Some contests put the start and the goal last.
      numbers.addAll(input.lines());
    }
    List<DrawnRow> rows = CellLists.rows(lines.subList(first, lines.size()), options, unsettled);
    return new Drawing(numbers, rows, DrawnRow.indent(rows), above, below);
  }

  DrawnRow top() {
    return rows.get(0);
  }

  boolean has(char symbol) {
    return rows.stream().anyMatch(row -> row.symbols().indexOf(symbol) >= 0);
  }

  /** The lines that lie between a row and the one above it. */
  int gapAbove(int row) {
    return Math.max(0, rows.get(row).line().number() - rows.get(row - 1).line().number() - 1);
  }

  /** An error at the place where a symbol first occurs. */
  InputException errorAt(int symbol, String expected) {
    for (DrawnRow row : rows) {
      if (row.symbols().indexOf(symbol, indent) >= 0) {
        return row.line().errorAt(row.line().text().indexOf(symbol, indent), expected);
      }
    }
    return top().line().error(expected);
  }

  /** A title has words of no legend, and the shape of no row. */
  private static boolean isTitle(Line line, Line neighbour, String named) {
    String text = line.text();
    if (text.startsWith(FENCE)) {
      return true;
    }
    return (text.length() != neighbour.text().length() || isNumbers(neighbour))
        && WORD.matcher(text).results().anyMatch(word -> MazeSigns.isWord(word.group(), named))
        && !line.resembles(named + "#.")
        && (!LIST.matcher(text).matches() || isNumbers(neighbour))
        && !CellLists.areAlike(line, neighbour);
  }

  /** Another maze starts with a title, a size, or an empty line and then a start of its own. */
  private static List<Line> lines(Input input, Options options) {
    String named = MazeOptions.named(options);
    String starts = MazeOptions.startMarks(options);
    List<Line> lines = new ArrayList<>();
    boolean hasStart = false;
    while (true) {
      Line last = input.nextLine("a maze");
      boolean endsParagraph =
          !lines.isEmpty() && lines.get(lines.size() - 1).number() == last.number() - 1;
      lines.add(last);
      hasStart = hasStart || MazeSigns.holdsAny(last.text(), starts);
      Line next = input.peekLine().orElse(null);
      if (next == null || next.text().equals(FENCE)) {
        return lines;
      }
      boolean gap = next.number() > last.number() + 1;
      if (!isNumbers(last)
          && (isSize(next, last, gap || isNumbers(lines.get(0)))
              || isTitle(next, last, named)
              || (hasStart && endsParagraph && gap && paragraphHolds(input.copy(), starts)))) {
        return lines;
      }
    }
  }

  /** Right under digits, and with no size above them, a line of numbers is a damaged row. */
  private static boolean isSize(Line line, Line above, boolean expected) {
    return isNumbers(line) && (expected ? !isRowLike(line, above) : !hasDigit(above));
  }

  private static boolean hasDigit(Line line) {
    return line.text().chars().anyMatch(Character::isDigit);
  }

  private static boolean paragraphHolds(Input input, String symbols) {
    int number = input.peekLine().orElseThrow().number();
    while (input.hasNext() && input.peekLine().orElseThrow().number() == number++) {
      if (MazeSigns.holdsAny(input.nextLine("a row").text(), symbols)) {
        return true;
      }
    }
    return false;
  }

  private static boolean onlyTwoPairsAreLeft(Input input) {
    for (int pair = 0; pair < 2; pair++) {
      if (!input.hasNext() || !PAIR.matcher(input.nextLine("a place").text()).matches()) {
        return false;
      }
    }
    return !input.hasNext();
  }

  private static boolean isNumbers(Line line) {
    return NUMBERS.matcher(line.text()).matches();
  }

  /**
   * Whether a line of numbers, such as {@code 1111}, has the shape of a row such as {@code S0G1}.
   */
  private static boolean isRowLike(Line numbers, Line row) {
    return hasDigit(row)
        && numbers.text().replaceAll("\\w", "0").equals(row.text().replaceAll("\\w", "0"));
  }

  /** Where the rows begin, below any size. */
  private static int firstRow(List<Line> lines) {
    int sure = 0;
    while (sure < lines.size() - 1 && isNumbers(lines.get(sure))) {
      sure++;
    }
    int first = sure;
    while (first > 0 && isRowLike(lines.get(first - 1), lines.get(sure))) {
      first--;
    }
    // The size of a matrix of two columns has a row's shape.
    boolean isSize =
        first < sure && lines.get(first).text().matches((lines.size() - first - 1) + "\\D+2");
    return isSize ? first + 1 : first;
  }
}
