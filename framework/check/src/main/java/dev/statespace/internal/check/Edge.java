package dev.statespace.internal.check;

import dev.statespace.State;
import dev.statespace.Successor;

/** A move between two states that the check has seen. */
record Edge<S extends State>(Node<S> from, Node<S> to, String action, double cost) {
  Successor<S> asSuccessor() {
    return new Successor<>(action, to.state, cost);
  }
}
