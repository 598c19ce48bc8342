package dev.statespace.puzzles.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Rows as a program prints them: {@code [[0, 1], [1, 0]]}, or {@code ('a', 'b', 5)} on each line.
 *
 * @param rows the cells of each, which may be none
 * @param holdPairs whether the cells stand in brackets of their own, as in {@code [[(1, 4)], []]}
 */
record BracketedRows(List<List<Snippet>> rows, boolean holdPairs) {
  private static final Pattern START =
      Pattern.compile("\\s*+(?:\\w++ ?= ?)?+(?=[\\[(])(?=((?:[\\[(]\\s*+[\\[({])?))");
  private static final Pattern TOKEN =
      Pattern.compile("[\\[({]|[\\])}]|'([^'\\n]*+)'|\"([^\"\\n]*+)\"|([^\\s,;\\[\\](){}]++)");

  /** Empty if any text stands outside the brackets of a row, or if one is left open. */
  static Optional<BracketedRows> of(String data) {
    Matcher start = START.matcher(data);
    if (!start.lookingAt()) {
      return Optional.empty();
    }
    int rowDepth = start.group(1).isEmpty() ? 1 : 2;
    List<List<Snippet>> rows = new ArrayList<>();
    int depth = 0;
    int deepest = 0;
    for (Matcher token = TOKEN.matcher(data).region(start.end(), data.length()); token.find(); ) {
      char first = data.charAt(token.start());
      if ("[({".indexOf(first) >= 0) {
        deepest = Math.max(deepest, ++depth);
        if (depth == rowDepth) {
          rows.add(new ArrayList<>());
        }
      } else if ("])}".indexOf(first) >= 0 && depth > 0) {
        depth--;
      } else if (depth < rowDepth) {
        return Optional.empty();
      } else {
        int group = token.group(1) != null ? 1 : token.group(2) != null ? 2 : 3;
        rows.get(rows.size() - 1).add(new Snippet(token.group(group), token.start(group)));
      }
    }
    return depth == 0 ? Optional.of(new BracketedRows(rows, deepest > rowDepth)) : Optional.empty();
  }

  /** Whether every cell could be the position of a row. */
  boolean mayBeLists() {
    return holdPairs
        || rows.stream()
            .flatMap(List::stream)
            .allMatch(cell -> cell.isWhole() && cell.whole() <= rows.size());
  }

  /** Reads each row as the neighbours of a vertex: from 0, or from 1 if the numbers need that. */
  void readAsLists(GraphDraft draft, boolean weighted) {
    int step = weighted || holdPairs ? 2 : 1;
    String count = Integer.toString(rows.size());
    boolean namesLast =
        rows.stream()
            .anyMatch(
                row ->
                    IntStream.range(0, row.size())
                        .anyMatch(at -> at % step == 0 && row.get(at).text().equals(count)));
    draft.addLists(rows, namesLast ? 1 : 0, step == 2, ListedEdge.Travel.FORWARD);
  }
}
