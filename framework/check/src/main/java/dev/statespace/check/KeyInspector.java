package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.check.Node.Edge;
import dev.statespace.check.SeenSpace.Inspector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Checks that states with equal keys behave alike. */
final class KeyInspector<S extends State> implements Inspector<S> {
  private final PluginCalls<S> probe;
  private final Function<S, ?> key;
  private final Map<Object, Node<S>> firstSeen = new HashMap<>();
  private final Map<Object, Node<S>> firstExpanded = new HashMap<>();

  KeyInspector(PluginCalls<S> probe, Function<S, ?> key) {
    this.probe = probe;
    this.key = key;
  }

  @Override
  public void discovered(Node<S> node) {
    probe.applies(Check.KEYS);
    Object own = key.apply(node.state);
    Node<S> twin = firstSeen.putIfAbsent(own, node);
    if (!own.equals(key.apply(node.state))) {
      probe
          .fault(Check.KEYS, node, "distinctBy gives one state two unequal keys")
          .remedy("return a value, such as a record, a List or a String, and no array");
    } else if (twin != null && twin.isGoal != node.isGoal) {
      report(node, twin, "only one is a goal");
    }
  }

  @Override
  public void expanded(Node<S> node) {
    Node<S> twin = firstExpanded.putIfAbsent(key.apply(node.state), node);
    if (twin != null && !reportUnmatchedMove(node, twin)) {
      reportUnmatchedMove(twin, node);
    }
  }

  /** Moves are matched one to one, since a count of paths depends on that. */
  private boolean reportUnmatchedMove(Node<S> node, Node<S> twin) {
    List<Edge<S>> unmatched = new ArrayList<>(twin.out);
    for (Edge<S> move : node.out) {
      Object reached = key.apply(move.to().state);
      int match = 0;
      while (match < unmatched.size()
          && !(KnownPaths.same(unmatched.get(match).cost(), move.cost())
              && reached.equals(key.apply(unmatched.get(match).to().state)))) {
        match++;
      }
      if (match == unmatched.size()) {
        report(node, twin, "the other has no move to match '" + move.action() + "'");
        return true;
      }
      unmatched.remove(match);
    }
    return false;
  }

  private void report(Node<S> node, Node<S> twin, String difference) {
    probe
        .fault(Check.KEYS, node, "distinctBy merges two states, but " + difference)
        .with("the other", () -> probe.draw(twin.state))
        .with("path to that", () -> probe.pathTo(twin))
        .remedy("keep in the key all that the moves, their costs and the goal depend on");
  }
}
