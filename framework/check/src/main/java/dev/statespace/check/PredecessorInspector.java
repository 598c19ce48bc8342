package dev.statespace.check;

import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Node.Edge;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Checks that the moves into a state are exactly the moves that lead to it. */
final class PredecessorInspector<S extends State> implements Inspector<S> {
  private final PluginCalls<S> probe;
  private final Reversible<S> problem;

  PredecessorInspector(PluginCalls<S> probe, Reversible<S> problem) {
    this.probe = probe;
    this.problem = problem;
  }

  @Override
  public void expanded(Node<S> node) {
    probe.applies(Check.PREDECESSORS);
    for (Successor<S> back : List.copyOf(problem.predecessors(node.state))) {
      // A false predecessor may be no legal state at all, so that the rules throw on it.
      List<Successor<S>> forward = new ArrayList<>();
      Fault.thrownBy(() -> forward.addAll(problem.successors(back.state())));
      if (!contains(forward, back.action(), node.state, back.cost())) {
        String summary =
            "predecessors lists "
                + move(back.action(), back.cost())
                + " into this state, but successors has no such move";
        probe
            .fault(Check.PREDECESSORS, node, summary)
            .with("said to come from", () -> probe.draw(back.state()))
            .with("whose successors are", () -> PluginCalls.list(forward))
            .remedy(
                "list only moves that lead here, each with the action and the cost of the"
                    + " forward move, not of the move that undoes it");
      }
    }
  }

  @Override
  public void joined(Edge<S> edge) {
    List<Successor<S>> listed = problem.predecessors(edge.to().state);
    if (!edge.from().isGoal && !contains(listed, edge.action(), edge.from().state, edge.cost())) {
      String summary =
          "successors has "
              + move(edge.action(), edge.cost())
              + ", but the state that it leads to does not list it among its predecessors";
      probe
          .fault(Check.PREDECESSORS, edge, summary)
          .with("whose predecessors are", () -> PluginCalls.list(listed))
          .remedy("list every move into a state, with its forward action and cost");
    }
  }

  /** Under an author's own equals, such as a symmetry, one move can have several names. */
  private boolean contains(List<Successor<S>> moves, String action, S state, double cost) {
    for (Successor<S> move : moves) {
      if (move.state().equals(state)
          && KnownPaths.same(move.cost(), cost)
          && (move.action().equals(action) || !Snapshot.isPureValue(state))) {
        return true;
      }
    }
    return false;
  }

  private static String move(String action, double cost) {
    return "the move '" + action + "' of cost " + Numbers.format(cost);
  }
}
