package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Node.Edge;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.records.Records;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Checks an author's own equals: its equal states must hash alike, and behave alike. A twin, which
 * equals a known state but holds other values, is followed move by move, since a key that equals
 * leaves out may matter only at a distant door.
 */
final class EqualityInspector<S extends State> implements Inspector<S> {
  /** Equal states that hash apart are separate nodes, and only a comparison of pairs finds them. */
  private static final int ALL_PAIRS_AMONG = 1000;

  private static final int ANCESTORS = 8;
  private static final int FIELD_CONTEXT = 80;

  /** A state that counts its moves has twins without end. */
  private static final int MAX_TWINS = 50_000;

  private static final int TWINS_WHEN_OUT_OF_TIME = 300;

  private record Pair<S extends State>(Node<S> node, Node<S> twin) {}

  private final PluginCalls<S> probe;
  private final List<Node<S>> first = new ArrayList<>();
  private final Set<List<Integer>> seenTwins = new HashSet<>();
  private final Queue<Pair<S>> toFollow = new ArrayDeque<>();

  EqualityInspector(PluginCalls<S> probe) {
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
  public void rediscovered(Node<S> node, Node<S> twin) {
    if (Snapshot.isPureValue(twin.state)) {
      return;
    }
    String contents = Snapshot.contents(twin.state);
    List<Integer> key = List.of(node.id, contents.hashCode());
    if (seenTwins.contains(key) || contents.equals(Snapshot.contents(node.state))) {
      return;
    }
    boolean sameGoal = probe.problem.isGoal(twin.state) == node.isGoal;
    if (!sameGoal || !(node.isGoal || haveSameMoves(node.state, twin.state))) {
      String summary =
          "two states are equal, but "
              + (sameGoal ? "their moves differ" : "only one is a goal")
              + ", so a search may drop the one that it needs";
      unlike(node, twin, summary).remedy("let equals compare everything that the rules depend on");
    } else if (toFollow.size() < MAX_TWINS) {
      seenTwins.add(key);
      toFollow.add(new Pair<>(node, twin));
    }
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    for (int i = 0; i < MAX_TWINS && !toFollow.isEmpty() && !probe.isStopped(); i++) {
      Pair<S> pair = toFollow.remove();
      if ((i >= TWINS_WHEN_OUT_OF_TIME && graph.deadline().hasPassed())
          || !probe.survives(pair.twin(), () -> follow(pair.node(), pair.twin()))) {
        return;
      }
    }
  }

  private void follow(Node<S> node, Node<S> twin) {
    if (!node.out.isEmpty()) {
      for (Successor<S> move : List.copyOf(probe.problem.successors(twin.state))) {
        node.out.stream()
            .filter(edge -> !probe.isStopped() && edge.to().state.equals(move.state()))
            .findFirst()
            .ifPresent(edge -> rediscovered(edge.to(), twin.after(move)));
      }
    }
  }

  private void requireUnequal(Node<S> node, Node<S> other) {
    if (!probe.isStopped()
        && other.id != node.id
        && node.state.equals(other.state)
        && Snapshot.fingerprint(other.state) == other.fingerprint) {
      String codes = node.state.hashCode() + " and " + other.state.hashCode();
      unlike(node, other, "two states are equal, but their hash codes are " + codes)
          .remedy(Records.whyUnequal(node.state, other.state));
    }
  }

  private Fault unlike(Node<S> node, Node<S> other, String summary) {
    // A picture often leaves out what equals does, so show the fields where they part.
    String a = Snapshot.contents(node.state);
    String b = Snapshot.contents(other.state);
    int from = Math.max(0, Arrays.mismatch(a.toCharArray(), b.toCharArray()) - FIELD_CONTEXT);
    return probe
        .stop()
        .fault(Check.EQUALITY, node, summary)
        .with("the equal state", () -> probe.draw(other.state))
        .with("path to that", () -> probe.pathTo(other))
        .with("their fields", () -> PluginCalls.crop(a.substring(from) + "\n" + b.substring(from)));
  }

  /** Under a symmetry the actions differ, but where they lead and what they cost must not. */
  private boolean haveSameMoves(S state, S twin) {
    List<Successor<S>> moves = List.copyOf(probe.problem.successors(state));
    List<Successor<S>> twinMoves = List.copyOf(probe.problem.successors(twin));
    return moves.stream().allMatch(move -> offers(twinMoves, move))
        && twinMoves.stream().allMatch(move -> offers(moves, move));
  }

  /** It trusts no hashCode. */
  private boolean offers(List<Successor<S>> moves, Successor<S> wanted) {
    return moves.stream()
        .anyMatch(
            m -> m.state().equals(wanted.state()) && !KnownPaths.exceeds(m.cost(), wanted.cost()));
  }
}
