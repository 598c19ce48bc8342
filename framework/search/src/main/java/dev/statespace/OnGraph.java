package dev.statespace;

import java.util.Optional;

/**
 * A problem whose states are the vertices of a graph, each named by {@link Problem#draw}, so that a
 * search can be drawn on that graph.
 *
 * @param <S> the type of the states
 */
public interface OnGraph<S extends State> extends Problem<S> {
  /**
   * A place on a map, in any unit.
   *
   * @param x rising to the right
   * @param y rising upward
   */
  record Point(double x, double y) {}

  /** Where a vertex is. Unless every vertex has a place, the graph is laid out from its edges. */
  default Optional<Point> pointOf(S state) {
    return Optional.empty();
  }
}
