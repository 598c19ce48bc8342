package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ColumnNames.EndPair;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the row that names a table's columns. It is never a row that could be an edge. */
final class TableHeader {
  private TableHeader() {}

  /** Its index. The rows above it are titles. */
  static OptionalInt find(List<List<Snippet>> rows, boolean separatedByBlanks) {
    for (int at = 0; at < Math.min(rows.size(), PlainRows.MOST_TITLES); at++) {
      List<Snippet> row = rows.get(at);
      List<List<Snippet>> below = rows.subList(at + 1, rows.size());
      List<Snippet> next = below.isEmpty() ? List.of() : below.get(0);
      boolean mayBeEdge = row.size() > 1 && namesVertex(row, below);
      // Words between blanks that do not match the columns are a sentence.
      boolean isSentence = separatedByBlanks && !next.isEmpty() && row.size() > next.size();
      boolean byEnds = namesEnds(row) && !mayBeEdge && !(below.isEmpty() && hasNumber(row));
      if (!isSentence && (byEnds || namesNumbers(row, next, mayBeEdge))) {
        return OptionalInt.of(at);
      }
      if ((mayBeEdge && row.size() == rows.get(rows.size() - 1).size()) || row.get(0).isNumber()) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Whether it has the names of an edge's start and of its end. */
  static boolean namesEnds(List<Snippet> row) {
    List<String> names = Snippet.texts(row);
    return ColumnNames.ENDS.stream()
        .filter(EndPair::directed)
        .anyMatch(
            pair ->
                !columns(names, pair.first()).isEmpty()
                    && !columns(names, pair.second()).isEmpty());
  }

  static List<Integer> columns(List<String> names, Pattern pattern) {
    return IntStream.range(0, names.size())
        .filter(at -> pattern.matcher(ColumnNames.plain(names.get(at))).matches())
        .boxed()
        .toList();
  }

  /** Whether it has words above numbers, or the empty corner that pandas writes above its index. */
  private static boolean namesNumbers(List<Snippet> row, List<Snippet> next, boolean mayBeEdge) {
    if (row.size() < Math.max(2, next.size())) {
      return false;
    }
    if (row.get(0).isEmpty() && !row.get(1).isEmpty() && !next.isEmpty() && next.get(0).isWhole()) {
      return true;
    }
    return !hasNumber(row)
        && IntStream.range(0, next.size())
            .filter(at -> next.get(at).isQuantity())
            .anyMatch(at -> !mayBeEdge || ColumnNames.isWeight(row.get(at).text()));
  }

  private static boolean hasNumber(List<Snippet> row) {
    return row.stream().anyMatch(Snippet::isNumber);
  }

  /** Whether one of its first two cells is found again, other than in a copy of the row. */
  private static boolean namesVertex(List<Snippet> row, List<List<Snippet>> below) {
    List<String> texts = Snippet.texts(row);
    List<String> ends = texts.stream().limit(2).filter(end -> !end.isEmpty()).toList();
    return below.stream()
        .filter(other -> other.size() > 1)
        .filter(other -> ends.contains(other.get(0).text()) || ends.contains(other.get(1).text()))
        .anyMatch(other -> !Snippet.texts(other).equals(texts));
  }
}
