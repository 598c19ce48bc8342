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
  private static final Pattern ENTRY =
      Pattern.compile("\\s*+(['\"]?)(.*?)\\1: ?(?:(?:np|numpy)\\.\\w++\\((.*)\\)|'(.*)'|(.*))");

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

  /** Splits Python's dictionary at the commas that are in no string and no inner bracket. */
  private static Map<String, Snippet> values(Snippet line, int brace) {
    String text = line.text();
    Map<String, Snippet> values = new LinkedHashMap<>();
    int entryStart = brace + 1;
    int depth = 0;
    for (int at = entryStart; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '\'' || character == '"') {
        at = closingQuote(text, at);
      } else if (depth == 0 && (character == ',' || character == '}')) {
        addEntry(line.part(entryStart, at), values);
        entryStart = at + 1;
      } else {
        depth += "[({".indexOf(character) >= 0 ? 1 : "])}".indexOf(character) >= 0 ? -1 : 0;
      }
    }
    return values;
  }

  private static void addEntry(Snippet text, Map<String, Snippet> values) {
    Matcher entry = ENTRY.matcher(text.text());
    if (entry.matches()) {
      int form = entry.group(3) != null ? 3 : entry.group(4) != null ? 4 : 5;
      values.put(entry.group(2), text.part(entry.start(form), entry.end(form)));
    }
  }

  private static int closingQuote(String text, int opening) {
    int at = opening + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(opening)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at;
  }
}
