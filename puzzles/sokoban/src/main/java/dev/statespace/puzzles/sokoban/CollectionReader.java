package dev.statespace.puzzles.sokoban;

import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import dev.statespace.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Splits an XSB or SOK collection into its levels' lines and the notes between them. */
final class CollectionReader {
  /**
   * One level, not yet parsed.
   *
   * @param title its name, or nothing
   * @param lines its rows
   * @param inFile gives an error in those lines its place in the file
   */
  record Entry(String title, List<Line> lines, UnaryOperator<InputException> inFile) {}

  private static final Pattern LETTERS = Pattern.compile("\\p{L}{3,}+");

  private CollectionReader() {}

  static List<Entry> read(Input input, SquareSigns signs) {
    Input top = input.copy();
    List<List<Line>> levels = new ArrayList<>();
    List<List<Line>> gaps = new ArrayList<>(List.of(new ArrayList<>()));
    Line stray = null;
    while (input.hasNext()) {
      Line line = input.nextLine("a level");
      if (line.text().strip().equalsIgnoreCase("Comment:")) {
        skipComment(input);
      } else if (!isRow(line, signs)) {
        if (stray == null && isInAnotherLegend(line, input, levels.isEmpty())) {
          stray = line;
        }
        gaps.get(levels.size()).add(line);
      } else {
        List<Line> rows = rowsFrom(line, input, signs);
        // One line is a level, or a piece of one, only if it has a box, or ends rows or the file.
        if (rows.size() > 1 || !input.hasNext() || SquareSigns.content(line).matches(".*[$@|].*")) {
          levels.add(rows);
          gaps.add(new ArrayList<>());
        } else if (SquareSigns.content(line).chars().anyMatch(Character::isLetterOrDigit)) {
          gaps.get(levels.size()).add(line);
        }
      }
    }
    if (levels.isEmpty()) {
      throw signs.withMissing(top.error("a level, drawn with # for walls"), drawing(top));
    }
    if (stray != null) {
      throw stray.error("a row between walls such as those of the other levels");
    }
    Titles titles = new Titles(gaps);
    List<Entry> entries = new ArrayList<>();
    for (List<Line> rows : levels) {
      entries.add(new Entry(titles.of(entries.size()), rows, UnaryOperator.identity()));
    }
    return entries;
  }

  /** Whether a line has a box between two walls, or is a wall of letters above a walled row. */
  private static boolean isInAnotherLegend(Line line, Input rest, boolean inPreamble) {
    String text = SquareSigns.content(line);
    String below = rest.peekLine().map(SquareSigns::content).orElse("");
    // A preamble may explain the legend in a frame.
    return (!inPreamble && text.matches("\\s*+(\\S).*[$].*\\1"))
        || (text + "\n" + below).matches("\\s*+(\\p{Alnum})\\1{2,}+\n\\s*+\\1.+\\1");
  }

  private static List<Line> rowsFrom(Line first, Input input, SquareSigns signs) {
    List<Line> rows = new ArrayList<>(List.of(first));
    while (input.hasNext()) {
      Line next = input.peekLine().orElseThrow();
      // Scenery around a level may have rows without a wall.
      boolean belongs = isRow(next, signs) || SquareSigns.content(next).matches("[-*_ ]+");
      if (!belongs || next.number() != first.number() + rows.size()) {
        break;
      }
      rows.add(input.nextLine("a row"));
    }
    return rows;
  }

  /** The first lines that one sign walls in, for a hint at its legend. */
  private static List<Line> drawing(Input input) {
    return input.paragraphs().stream()
        .map(
            lines ->
                lines.stream().dropWhile(line -> !line.text().matches("\\s*+(.)\\1{2,}+")).toList())
        .filter(lines -> lines.size() >= 3)
        .filter(
            lines ->
                lines.stream().map(line -> line.tokens().get(0).text().charAt(0)).distinct().count()
                    == 1)
        .findFirst()
        .orElse(List.of());
  }

  /**
   * Whether a line is meant as a row, even a damaged one. "#12" and "Bob #1" are not. A level that
   * loses a row by this is no longer walled in, and is refused.
   */
  private static boolean isRow(Line line, SquareSigns signs) {
    String text = SquareSigns.content(line);
    if (!signs.holds(text, "#")) {
      return false;
    }
    long strays =
        text.chars()
            .filter(sign -> signs.meaning((char) sign) == SquareSigns.NOTHING)
            .filter(sign -> "\t()0123456789".indexOf(sign) < 0)
            .count();
    if (strays == 0) {
      return !text.matches(".*#\\s*+\\d++\\.?") || signs.holds(text, "|");
    }
    boolean hasWord =
        LETTERS
            .matcher(text)
            .results()
            .anyMatch(word -> word.group().chars().distinct().count() > 2);
    return hasWord ? text.matches("(?:[^|]*+\\|){2}.*") : text.matches(".*[$@|].*|.*#");
  }

  /** Passes over a block of free text, which may hold drawings, if it has an end. */
  private static void skipComment(Input input) {
    int lines = 0;
    for (Input ahead = input.copy(); ahead.hasNext(); ) {
      String text = ahead.nextLine("a comment").text().strip().toLowerCase(Locale.ROOT);
      lines++;
      if (text.equals("comment:")) {
        return;
      }
      if (text.startsWith("comment-end") || text.startsWith("comment_end")) {
        for (; lines > 0; lines--) {
          input.nextLine("a comment");
        }
        return;
      }
    }
  }
}
