package dev.statespace.lab.replay;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.SearchListener.Node;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The moves from a state that is being expanded. A listener hears only of the successors that a
 * strategy keeps, and not of their actions, so the rest comes from the problem.
 */
final class ExpandedMoves<S extends State> {
  private final Problem<S> problem;
  private final Node<S> expanded;
  private @Nullable Map<S, Successor<S>> moves;

  ExpandedMoves(Problem<S> problem, Node<S> expanded) {
    this.problem = problem;
    this.expanded = expanded;
  }

  boolean isBackward() {
    return expanded.backward();
  }

  /** Notes that the strategy kept a node. Gives its action, or none if it is no child of this. */
  String claim(Node<S> node, @Nullable S parent) {
    boolean isChild = node.backward() == isBackward() && expanded.state().equals(parent);
    Successor<S> move = isChild ? moves().remove(node.state()) : null;
    return move == null ? "" : move.action();
  }

  /** The successors that the strategy did not keep. */
  Set<S> unclaimed() {
    return moves().keySet();
  }

  /** Asked for late, so that the search meets a fault in the rules first, and explains it. */
  private Map<S, Successor<S>> moves() {
    if (moves == null) {
      moves = new LinkedHashMap<>();
      for (Successor<S> move :
          isBackward() && problem instanceof Reversible<S> reversible
              ? reversible.predecessors(expanded.state())
              : problem.successors(expanded.state())) {
        moves.merge(move.state(), move, (a, b) -> b.cost() < a.cost() ? b : a);
      }
    }
    return moves;
  }
}
