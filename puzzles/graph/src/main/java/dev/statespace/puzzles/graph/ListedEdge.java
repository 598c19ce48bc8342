package dev.statespace.puzzles.graph;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An edge as a file has it.
 *
 * @param from the vertex that is named first
 * @param to the other
 * @param travel what its format says of its direction
 * @param offset where it stands
 * @param values its attributes or cells, by name
 */
record ListedEdge(
    int from, int to, Travel travel, int offset, Function<String, @Nullable Snippet> values) {
  /** Which ways an edge can be travelled. */
  enum Travel {
    FORWARD,
    BACKWARD,
    UNDIRECTED,
    /** Both ways, in a list that may hold the way back as a row of its own. */
    TWO_WAY,
    UNSTATED
  }

  ListedEdge with(Travel other) {
    return new ListedEdge(from, to, other, offset, values);
  }

  /** An empty text if it has no such value. */
  Snippet value(String name) {
    Snippet value = values.apply(name);
    return value == null ? new Snippet("", offset) : value;
  }
}
