package dev.statespace.puzzles.sokoban;

import dev.statespace.text.Line;
import java.util.List;

/**
 * Finds the levels' titles in the notes around them. Collections put a title either above or below
 * its level; the notes before the first level and after the last show which.
 */
final class Titles {
  private static final String KEY = "title:";
  private static final int MOST_LINES = 2;

  private final List<List<Line>> gaps;
  private final boolean keyedAbove;
  private final boolean plainBelow;

  /** The gaps hold the notes before each level, and then those after the last. */
  Titles(List<List<Line>> gaps) {
    this.gaps = gaps;
    List<Line> first = gaps.get(0);
    List<Line> last = gaps.get(gaps.size() - 1);
    keyedAbove = !keyed(first).isEmpty() && keyed(last).isEmpty();
    plainBelow = plain(first).isEmpty() && !plain(last).isEmpty();
  }

  /** Empty if the level has none. */
  String of(int level) {
    String keyed = keyed(gaps.get(keyedAbove ? level : level + 1));
    return keyed.isEmpty() ? plain(gaps.get(plainBelow ? level + 1 : level)) : keyed;
  }

  private static String keyed(List<Line> notes) {
    for (Line note : notes) {
      String text = bare(note);
      if (text.regionMatches(true, 0, KEY, 0, KEY.length())) {
        return text.substring(KEY.length()).strip();
      }
    }
    return "";
  }

  /** The last paragraph, if it is as short as a number and a name. */
  private static String plain(List<Line> notes) {
    List<Line> lines = notes.stream().filter(note -> couldBeTitle(bare(note))).toList();
    int from = Math.max(0, lines.size() - 1);
    while (from > 0 && lines.get(from - 1).number() + 1 == lines.get(from).number()) {
      from--;
    }
    List<String> paragraph = lines.stream().skip(from).map(Titles::bare).toList();
    return paragraph.size() > MOST_LINES ? "" : String.join(" ", paragraph);
  }

  private static boolean couldBeTitle(String text) {
    return !text.matches("(?i)|::.*|[a-z][-a-z ]*:.*|solution.*|[\\d()]*+[lurd][lurd\\d()]*");
  }

  private static String bare(Line note) {
    return note.text().replaceFirst("^[;#\\s]+", "").replaceFirst("^(['\"])(.*)\\1$", "$2");
  }
}
