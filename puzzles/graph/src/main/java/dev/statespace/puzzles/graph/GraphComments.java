package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the comments of a plain file say of its edges, as SNAP's and KONECT's do. */
record GraphComments(List<Snippet> notes) {
  private static final Pattern KONECT = Pattern.compile("%++\\s*+((?:a?sym|bip)\\s++[a-z]++).*");
  private static final Pattern SNAP =
      Pattern.compile(
          "(?i)# (?:(?:un)?directed (?:multi)?graph[^:]*+:.*|nodes: \\d++\\s++edges: .*)");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?i)\\W*+(?:an? |type\\W++|graph\\W++)?(un)?directed"
              + "(?:\\W++(?:(false|no|0)|true|yes|1)|\\W++(?:\\w++ )?(?:multi)?graph\\b.*)?\\W*+");
  private static final Pattern MENTION =
      Pattern.compile(
          "(?is).*\\b(?:undirected|two.way|both (?:ways|directions)|bidirectional)\\b.*");
  private static final Pattern WORD = Pattern.compile("\\w++");

  /** KONECT's words for the kinds of graph and of weight, or an empty text. */
  String konect() {
    return notes.stream()
        .map(note -> KONECT.matcher(note.text()))
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .findFirst()
        .orElse("");
  }

  /** Whether they are those of a collection whose files are all lists of edges. */
  boolean announceEdges() {
    return !konect().isEmpty() || notes.stream().anyMatch(note -> note.matches(SNAP));
  }

  /** The words of the last comment above an offset, which may be the names of the columns. */
  List<Snippet> lastAbove(int offset) {
    return notes.stream()
        .filter(note -> note.offset() < offset && "#%".indexOf(note.text().charAt(0)) >= 0)
        .reduce((earlier, later) -> later)
        .map(note -> WORD.matcher(note.text()).results().map(word -> note.group(word, 0)).toList())
        .orElse(List.of());
  }

  /** A statement settles the direction. A mere mention of two-way edges unsettles it. */
  UnaryOperator<Travel> travel() {
    if (!konect().isEmpty()) {
      return stating(konect().startsWith("asym"));
    }
    for (Snippet note : notes) {
      Matcher statement = STATEMENT.matcher(note.text());
      if (statement.matches()) {
        return stating((statement.group(1) == null) == (statement.group(2) == null));
      }
    }
    boolean doubted = notes.stream().anyMatch(note -> note.matches(MENTION));
    return travel -> doubted && travel == Travel.FORWARD ? Travel.UNSTATED : travel;
  }

  private static UnaryOperator<Travel> stating(boolean directed) {
    return travel ->
        travel == Travel.UNDIRECTED ? travel : directed ? Travel.FORWARD : Travel.TWO_WAY;
  }
}
