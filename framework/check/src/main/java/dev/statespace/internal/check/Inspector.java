package dev.statespace.internal.check;

import dev.statespace.State;

/** Checks one side of a problem as its graph grows. One that throws is reported and dropped. */
interface Inspector<S extends State> {
  /** A state is seen for the first time. */
  default void discovered(Node<S> node) {}

  /** A state turns up that equals one seen before. The twin is not part of the graph. */
  default void rediscovered(Node<S> node, Node<S> twin) {}

  /** A state's moves have been listed. */
  default void expanded(Node<S> node) {}

  /** The states at both ends of a move have been expanded. */
  default void joined(Edge<S> edge) {}

  /** The graph has stopped growing. */
  default void finished(StateGraph<S> graph) {}
}
