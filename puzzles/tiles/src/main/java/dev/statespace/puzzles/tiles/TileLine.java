package dev.statespace.puzzles.tiles;

import dev.statespace.text.Input;
import dev.statespace.text.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line that holds tiles, without its label and its comment.
 *
 * @param entries at least one
 * @param label what the label, or the headings above the line, say of it
 */
record TileLine(List<Entry> entries, Label label) {
  enum Label {
    NONE,
    OTHER,
    GOAL
  }

  /** Letters that are neither a blank nor tiles in hexadecimal. */
  private static final String WORD = "(?!None|null|[\\p{XDigit}xX_]++\\b)\\p{L}{2,}+";

  private static final Pattern HAS_WORD = Pattern.compile("\\p{L}\\h?[=:]|(?<![\\p{L}\\d])" + WORD);
  private static final Pattern LABEL =
      Pattern.compile(
          "[^\\p{L}\\d_]*+(?:\\p{L}[\\p{L}\\d _-]*+[\"']?\\h*+[=:]|(?:" + WORD + "\\h*+){1,9})");
  private static final Pattern GOAL =
      Pattern.compile(
          "(?i)\\W*+(?:goal|target|(?:final|end)(?=[ _]?[sbpc]|\\h*+[=:]))"
              + "[ _]?(?:state|board|position|configuration)?[ \\d]*+\\W*+");

  /** The next one, or null at the end. It passes over headings and a drawn board's borders. */
  static @Nullable TileLine next(Input input) {
    Label label = Label.NONE;
    while (input.hasNext()) {
      Line line = input.nextLine("a board").withoutComment();
      String text = line.text();
      List<Entry> entries = Entry.of(line, 0);
      if (entries.stream().anyMatch(entry -> entry.tile() < 0) && HAS_WORD.matcher(text).find()) {
        Matcher prefix = LABEL.matcher(text);
        int end = prefix.lookingAt() ? prefix.end() : 0;
        entries = Entry.of(line, end);
        boolean isData = couldBeTiles(entries);
        boolean isGoal = GOAL.matcher(isData ? text.substring(0, end) : text).matches();
        label = isGoal ? Label.GOAL : label == Label.NONE ? Label.OTHER : label;
        entries = isData ? entries : List.of();
      }
      if (!entries.stream()
          .allMatch(entry -> entry.tile() < 0 && entry.text().matches("[-+=`]+"))) {
        return new TileLine(entries, label);
      }
    }
    return null;
  }

  /** Whether two numbers follow one another, or one word could be a board. */
  private static boolean couldBeTiles(List<Entry> entries) {
    boolean afterNumber = false;
    for (Entry entry : entries) {
      boolean isNumber = entry.tile() >= 0 && Character.isDigit(entry.text().charAt(0));
      if ((isNumber && afterNumber)
          || entry.text().matches("(?:[^-:]?\\d){8}[^-:]*+")
          || Entry.areComplete(entry.letters(false))) {
        return true;
      }
      afterNumber = isNumber;
    }
    return false;
  }

  int size() {
    return entries.size();
  }

  Entry first() {
    return entries.get(0);
  }
}
