package dev.statespace.internal.check;

import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Check;
import dev.statespace.internal.records.Records;
import java.util.ArrayList;
import java.util.List;

/** Checks an author's own equals: its equal states must hash alike, and behave alike. */
final class EqualityInspector<S extends State> implements Inspector<S> {
  /** Equal states that hash apart are separate nodes, and only a comparison of pairs finds them. */
  private static final int ALL_PAIRS_AMONG = 1000;

  private static final int ANCESTORS = 8;

  private final Probe<S> probe;
  private final List<Node<S>> first = new ArrayList<>();

  EqualityInspector(Probe<S> probe) {
    this.probe = probe;
  }

  @Override
  public void discovered(Node<S> node) {
    if (Snapshot.isPureValue(node.state)) {
      return;
    }
    if (first.size() < ALL_PAIRS_AMONG) {
      first.forEach(other -> requireUnequal(node, other));
      first.add(node);
    }
    Edge<S> edge = node.arrival;
    for (int i = 0; i < ANCESTORS && edge != null; i++, edge = edge.from().arrival) {
      requireUnequal(node, edge.from());
    }
  }

  @Override
  public void rediscovered(Node<S> node, S equal) {
    if (Snapshot.isPureValue(equal) || Snapshot.of(equal).equals(Snapshot.of(node.state))) {
      return;
    }
    boolean sameGoal = probe.problem.isGoal(equal) == node.isGoal;
    // Under a symmetry the actions differ, but where they lead and what they cost must not.
    probe.require(
        Check.EQUALITY,
        sameGoal && (node.isGoal || (matches(equal, node.state) && matches(node.state, equal))),
        () ->
            probe
                .fault(
                    node,
                    "two states are equal, but "
                        + (sameGoal ? "their moves differ" : "only one is a goal")
                        + ", so a search may drop the one that it needs")
                .with("the equal state", () -> probe.draw(equal))
                .remedy("let equals compare everything that the rules depend on"));
  }

  private void requireUnequal(Node<S> node, Node<S> other) {
    if (!probe.isStopped()
        && other.id != node.id
        && node.state.equals(other.state)
        && Snapshot.fingerprint(other.state) == other.fingerprint) {
      probe.require(
          Check.EQUALITY,
          false,
          () ->
              probe
                  .fault(
                      node,
                      "two states are equal, but their hash codes are "
                          + node.state.hashCode()
                          + " and "
                          + other.state.hashCode())
                  .with("the equal state", () -> probe.draw(other.state))
                  .with("path to that", () -> probe.pathTo(other))
                  .remedy(Records.whyUnequal(node.state, other.state)));
    }
  }

  /** Whether each move of one state is matched by the other. It trusts no hashCode. */
  private boolean matches(S state, S other) {
    List<Successor<S>> offered = List.copyOf(probe.problem.successors(other));
    return probe.problem.successors(state).stream()
        .allMatch(
            move ->
                offered.stream()
                    .anyMatch(
                        match ->
                            match.state().equals(move.state())
                                && !Costs.exceeds(match.cost(), move.cost())));
  }
}
