package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the Trivial Graph Format: a line {@code ID LABEL} for each vertex, a lone {@code #}, and a
 * line {@code FROM TO LABEL} for each edge. Labels are optional.
 */
final class TgfReader {
  private static final Pattern VERTEX = Pattern.compile("(?s)(\\S++)(.*)");
  private static final Pattern EDGE = Pattern.compile("(?s)(\\S++)\\s++(\\S++)(.*)");

  private TgfReader() {}

  /** The first lone {@code #} between two lines of data. */
  static Optional<Snippet> divider(PlainRows file) {
    List<Snippet> data = file.lines.stream().filter(line -> !line.text().startsWith("#")).toList();
    return file.notes.stream()
        .filter(note -> note.text().equals("#") && !data.isEmpty())
        .filter(
            note ->
                note.offset() > data.get(0).offset()
                    && note.offset() < data.get(data.size() - 1).offset())
        .findFirst();
  }

  static void read(PlainRows file, GraphDraft draft) {
    int divider =
        divider(file)
            .orElseThrow(() -> file.text.error(0, "expected TGF: vertices, a line '#', and edges"))
            .offset();
    draft.valueNames.add("label");
    for (Snippet line : file.lines) {
      Matcher parts = (line.offset() < divider ? VERTEX : EDGE).matcher(line.text());
      if (!parts.matches()) {
        throw file.text.error(line, "an edge 'FROM TO LABEL'");
      }
      Snippet first = line.group(parts, 1);
      Snippet second = line.group(parts, 2);
      if (line.offset() < divider) {
        draft.describe(draft.vertices.add(first), "label", second.text());
      } else if (draft.vertices.find(first.text()) < 0 || draft.vertices.find(second.text()) < 0) {
        throw file.text.error(line, "an edge between vertices that are listed above the '#'");
      } else {
        draft.addEdge(first, second, Travel.FORWARD, Map.of("label", line.group(parts, 3))::get);
      }
    }
  }
}
