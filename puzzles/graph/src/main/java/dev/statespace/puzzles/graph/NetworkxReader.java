package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what networkx's {@code write_edgelist} writes: {@code a b {'weight': 4}} on each line. */
final class NetworkxReader {
  private static final Pattern VALUES =
      Pattern.compile("(?<!:)[\\s,;|]\\{(?:}$|['\"][^'\"]*+['\"]:)");
  private static final String END = "(\\([^()]*+\\)|%s++)";
  private static final List<Pattern> ENDS =
      List.of(
          Pattern.compile("%s\\h*+[,;|\\t]\\h*+%1$s".formatted(END.formatted("[^,;|\\t]"))),
          Pattern.compile("%s\\h++%1$s".formatted(END.formatted("\\H"))));

  /** A key and its value: a number as numpy prints it, a string, a list, or anything else. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "['\"]([^'\"]*+)['\"]: ?(?:(?:np|numpy)\\.\\w++\\(([^)]*+)\\)|'((?:[^'\\\\]|\\\\.)*+)'"
              + "|(\"[^\"]*+\"|\\[[^\\]]*+]|\\([^)]*+\\)|\\{[^}]*+}|[^,}]*+))");

  private NetworkxReader() {}

  /** Whether the last line has that form. */
  static boolean fits(PlainRows file) {
    return valuesStart(file.lines.get(file.lines.size() - 1)) >= 0;
  }

  static void read(PlainRows file, GraphDraft draft) {
    for (Snippet line :
        file.withoutTitles(file.lines, line -> valuesStart(line) >= 0, Snippet::words)) {
      int start = valuesStart(line);
      Matcher ends = ends(line, start, file.text);
      Map<String, Snippet> values = values(line, start + 1);
      draft.valueNames.addAll(values.keySet());
      draft.addEdge(line.group(ends, 1), line.group(ends, 2), Travel.UNSTATED, values::get);
    }
  }

  private static int valuesStart(Snippet line) {
    Matcher values = VALUES.matcher(line.text());
    boolean found = line.text().endsWith("}") && values.find() && values.start() > 0;
    return found ? values.start() : -1;
  }

  private static Matcher ends(Snippet line, int length, GraphText document) {
    String text = line.text().substring(0, Math.max(0, length)).strip();
    for (Pattern form : ENDS) {
      Matcher ends = form.matcher(text);
      if (ends.matches()) {
        return ends;
      }
    }
    throw document.error(
        line,
        "two vertices and their values, as in a b {'weight': 4}"
            + " (for names with blanks, write it with delimiter=',')");
  }

  private static Map<String, Snippet> values(Snippet line, int brace) {
    Map<String, Snippet> values = new LinkedHashMap<>();
    for (Matcher entry = ENTRY.matcher(line.text()).region(brace, line.text().length());
        entry.find(); ) {
      int form = entry.group(2) != null ? 2 : entry.group(3) != null ? 3 : 4;
      values.put(entry.group(1), line.group(entry, form));
    }
    return values;
  }
}
