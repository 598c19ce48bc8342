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
    int step = step(rows.get(0));
    draft.addNumbered(rows.get(0).get(0), 1, rows.size());
    for (int vertex = 1; vertex < rows.size(); vertex++) {
      List<Snippet> row = rows.get(vertex);
      Snippet from = new Snippet(Integer.toString(vertex), row.get(0).offset());
      for (int at = 0; at < row.size(); at += step) {
        if (draft.vertices.find(row.get(at).text()) < 0) {
          throw draft.text.error(row.get(at), "a vertex from 1 to " + (rows.size() - 1));
        }
        draft.addWeighted(from, row.get(at), Travel.UNSTATED, step == 1 ? null : row.get(at + 1));
      }
    }
  }

  private static int step(List<Snippet> header) {
    return header.size() == 3 && header.get(2).whole() == 1 ? 2 : 1;
  }
}
