package dev.statespace.check;

import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import dev.statespace.internal.records.Records;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The part of a problem's space that the check has seen. Its inspectors are told of each step. */
final class SeenSpace<S extends State> {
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
    default void finished(SeenSpace<S> graph) {}
  }

  private static final int REVISITS = 100;

  private final PluginCalls<S> probe;
  private final CheckedRules<S> rules;
  private final List<Inspector<S>> inspectors;
  private final boolean passesGoals;
  private final List<Node<S>> nodes = new ArrayList<>();
  private final Map<Key, Node<S>> byState = new HashMap<>();
  private long edges;
  private long stateBytes;
  private Deadline deadline = Deadline.after(Duration.ZERO);
  private @Nullable KnownPaths<S> toGoal;

  /** A state under the hash that the engine gives it. */
  private record Key(State state, long hash) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && hash == key.hash && state.equals(key.state);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(hash);
    }
  }

  SeenSpace(PluginCalls<S> probe, List<Inspector<S>> inspectors) {
    this.probe = probe;
    this.rules = new CheckedRules<>(probe);
    this.inspectors = new ArrayList<>(inspectors);
    // A forward search never asks for a goal's moves, so only these kinds of problem must have any.
    passesGoals =
        probe.problem instanceof Reversible || probe.problem.traits().contains(Trait.TWO_WAY);
    rules.starts().forEach(start -> add(start, true));
  }

  List<Node<S>> nodes() {
    return nodes;
  }

  List<Node<S>> goals() {
    return nodes.stream().filter(node -> node.isGoal).toList();
  }

  /** The cheapest known way from each state to a goal. It is for the finished graph. */
  KnownPaths<S> toGoal() {
    if (toGoal == null) {
      toGoal = new KnownPaths<>(probe, nodes, true);
    }
    return toGoal;
  }

  /** Until when an inspector of the finished graph may go on looking. */
  Deadline deadline() {
    return deadline;
  }

  /** Roughly the memory that the graph takes. */
  long bytes() {
    return (400 + stateBytes) * nodes.size() + 80 * edges;
  }

  /** The node of a state that no known move leads to. */
  Node<S> add(S state) {
    return add(state, false);
  }

  private Node<S> add(S state, boolean isStart) {
    int known = nodes.size();
    Node<S> node = nodeOf(state);
    node.isStart |= isStart;
    if (node.id == known) {
      introduce(node);
    } else {
      Node<S> twin = new Node<>(-1, state);
      twin.isStart = isStart;
      tell(node, inspector -> inspector.rediscovered(node, twin));
    }
    return node;
  }

  /** Lists and checks a state's moves, unless that was done before. */
  void expand(Node<S> node) {
    if (node.isExpanded || (node.isGoal && !passesGoals) || probe.isStopped()) {
      return;
    }
    orStop(node, () -> node.out = rules.moves(node).stream().map(m -> link(node, m)).toList());
    node.isExpanded = true;
    tell(node, inspector -> inspector.expanded(node));
    for (Edge<S> edge : node.in) {
      tell(node, inspector -> inspector.joined(edge));
    }
    for (Edge<S> edge : node.out) {
      if (edge.to().isExpanded && edge.to().id != node.id) {
        tell(node, inspector -> inspector.joined(edge));
      }
    }
  }

  void finish(Deadline end) {
    deadline = end;
    // Also after another fault, which a changed state may have caused.
    probe.survives(() -> nodes.forEach(rules::hasChangedSinceFound));
    for (Node<S> node : nodes.subList(0, Math.min(nodes.size(), REVISITS))) {
      if (node.isExpanded && !probe.isStopped()) {
        orStop(node, () -> rules.revisit(node));
      }
    }
    for (Inspector<S> inspector : List.copyOf(inspectors)) {
      if (!probe.isStopped()) {
        probe.survives(() -> inspector.finished(this));
      }
    }
  }

  private Edge<S> link(Node<S> from, Successor<S> move) {
    int known = nodes.size();
    Node<S> to = nodeOf(move.state());
    Edge<S> edge = new Edge<>(from, to, move.action(), move.cost());
    to.in.add(edge);
    edges++;
    if (to.id == known) {
      to.arrival = edge;
      if (Integer.bitCount(to.id) == 1) {
        stateBytes = Math.max(stateBytes, Snapshot.bytesNotShared(to.state, from.state));
      }
      introduce(to);
    } else {
      tell(to, inspector -> inspector.rediscovered(to, from.after(move)));
    }
    return edge;
  }

  private Node<S> nodeOf(S state) {
    return byState.computeIfAbsent(
        new Key(state, Records.hash(state)),
        key -> {
          Node<S> node = new Node<>(nodes.size(), state);
          node.fingerprint = Snapshot.fingerprint(state);
          nodes.add(node);
          return node;
        });
  }

  private void introduce(Node<S> node) {
    orStop(node, () -> node.isGoal = rules.isGoal(node));
    tell(node, inspector -> inspector.discovered(node));
  }

  private void orStop(Node<S> node, Runnable rule) {
    if (!probe.survives(node, rule)) {
      probe.stop();
    }
  }

  private void tell(Node<S> about, Consumer<Inspector<S>> event) {
    for (Iterator<Inspector<S>> all = inspectors.iterator();
        all.hasNext() && !probe.isStopped(); ) {
      Inspector<S> inspector = all.next();
      if (!probe.survives(about, () -> event.accept(inspector))) {
        all.remove();
      }
    }
  }
}
