package dev.statespace.puzzles.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A contest's {@code VERTICES EDGES}, on one line or two, and the rows below.
 *
 * @param vertices the first count
 * @param edges the second
 * @param below the rows under them
 */
record CountedRows(Snippet vertices, Snippet edges, List<List<Snippet>> below) {
  static Optional<CountedRows> of(List<List<Snippet>> rows) {
    int top = rows.size() > 1 && rows.get(0).size() == 1 && rows.get(1).size() == 1 ? 2 : 1;
    List<Snippet> counts = rows.stream().limit(top).flatMap(List::stream).toList();
    return counts.size() > 1 && counts.stream().allMatch(Snippet::isWhole)
        ? Optional.of(new CountedRows(counts.get(0), counts.get(1), rows.subList(top, rows.size())))
        : Optional.empty();
  }

  /** Whether the counted rows name no vertex beyond the count. There may be too few or too many. */
  boolean mayFit() {
    return edges.whole() > 0
        && !below.isEmpty()
        && ends(below.subList(0, (int) Math.min(edges.whole(), below.size())))
            .allMatch(end -> !end.isWhole() || end.whole() <= vertices.whole());
  }

  boolean fitsExactly() {
    return mayFit() && below.size() == edges.whole() && widest().size() == below.size();
  }

  /** A row that is narrower than the edges, such as a query, is none of them. */
  void read(GraphDraft draft) {
    List<List<Snippet>> rows = widest();
    if (rows.size() != edges.whole()) {
      throw draft.text.error(
          edges.offset(),
          "expected %s edges, as this line says, found %s".formatted(edges.text(), rows.size()));
    }
    if (ends(rows).allMatch(Snippet::isWhole)) {
      draft.addNumbered(
          vertices, ends(rows).anyMatch(end -> end.whole() == 0) ? 0 : 1, rows.size());
    }
    new EdgeRows(draft, List.of(), rows, "").read();
  }

  private List<List<Snippet>> widest() {
    int width = Math.max(2, below.stream().mapToInt(List::size).max().orElse(0));
    return below.stream().filter(row -> row.size() == width).toList();
  }

  private static Stream<Snippet> ends(List<List<Snippet>> rows) {
    return rows.stream().flatMap(row -> row.stream().limit(2));
  }
}
