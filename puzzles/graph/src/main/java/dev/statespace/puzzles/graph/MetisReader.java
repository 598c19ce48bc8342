package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.ListedEdge.Travel;
import java.util.List;

/**
 * Reads METIS: {@code VERTICES EDGES}, then the neighbours of vertex 1 on a line, of 2 on the next,
 * and so on. After a header {@code VERTICES EDGES 1}, each neighbour has a weight.
 */
final class MetisReader {
  private MetisReader() {}

  /** Whether the rows bear out both counts. */
  static boolean fits(List<List<Snippet>> rows) {
    List<Snippet> header = rows.get(0);
    boolean isHeader =
        header.stream().allMatch(Snippet::isWhole)
            && (header.size() == 2 || (header.size() == 3 && header.get(2).whole() <= 1));
    return isHeader
        && header.get(0).whole() == rows.size() - 1
        && rows.stream().skip(1).allMatch(row -> row.size() % step(header) == 0)
        && rows.stream().skip(1).mapToLong(List::size).sum()
            == 2L * step(header) * header.get(1).whole();
  }

  static void read(List<List<Snippet>> rows, GraphDraft draft) {
    if (!fits(rows)) {
      throw draft.text.error(
          Snippet.join(rows.get(0)), "METIS's counts of the lines below and of their edges");
    }
    draft.addLists(rows.subList(1, rows.size()), 1, step(rows.get(0)) == 2, Travel.UNSTATED);
  }

  private static int step(List<Snippet> header) {
    return header.size() == 3 && header.get(2).whole() == 1 ? 2 : 1;
  }
}
