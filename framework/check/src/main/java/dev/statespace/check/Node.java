package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state that the check has seen, with the moves into and out of it that it knows. */
final class Node<S extends State> {
  /** A move between two states that the check has seen. */
  record Edge<S extends State>(Node<S> from, Node<S> to, String action, double cost) {
    Successor<S> asSuccessor() {
      return new Successor<>(action, to.state, cost);
    }
  }

  final int id;
  final S state;
  final List<Edge<S>> in = new ArrayList<>(2);
  List<Edge<S>> out = List.of();

  /** The move that first led here: none for a start, or for a state found from a goal. */
  @Nullable Edge<S> arrival;

  boolean isStart;
  boolean isGoal;

  /** Whether its moves have been listed and checked. */
  boolean isExpanded;

  /** What the state looked like when it was first seen. */
  long fingerprint;

  Node(int id, S state) {
    this.id = id;
    this.state = state;
  }

  /** A node outside the graph, for the state that one of this node's moves leads to. */
  Node<S> after(Successor<S> move) {
    Node<S> next = new Node<>(-1, move.state());
    next.arrival = new Edge<>(this, next, move.action(), move.cost());
    return next;
  }
}
