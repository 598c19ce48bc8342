package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls a problem's rules, and checks what all else rests on: that they give legal answers, the
 * same each time, and change no state.
 */
final class CheckedRules<S extends State> {
  private static final String DEPEND_ON_THE_STATE_ALONE =
      "let the answer depend on the state alone: no random numbers, counters or set of visited"
          + " states, and no iteration over a HashSet of objects that hash by identity";

  private static final String CHANGED = "a changed state";

  private final PluginCalls<S> probe;
  private final Problem<S> problem;

  CheckedRules(PluginCalls<S> probe) {
    this.probe = probe;
    this.problem = probe.problem;
  }

  List<S> starts() {
    probe.applies(Check.COSTS);
    List<S> starts = new ArrayList<>(problem.starts());
    if (starts.contains(null)) {
      probe.stop().fault(Check.COSTS, "a start is null").remedy("return a state from start()");
    }
    if (!(problem.costBound() >= 0)) {
      probe
          .fault(Check.COSTS, "costBound() is " + Numbers.format(problem.costBound()))
          .remedy("return zero or more, or do not override it");
    }
    return probe.isStopped() ? List.of() : starts;
  }

  boolean isGoal(Node<S> node) {
    probe.applies(Check.DETERMINISM);
    boolean isGoal = problem.isGoal(node.state);
    if (problem.isGoal(node.state) != isGoal) {
      String summary = "isGoal says " + isGoal + ", then " + !isGoal + ", of one state";
      probe.stop().fault(Check.DETERMINISM, node, summary).remedy(DEPEND_ON_THE_STATE_ALONE);
    }
    return isGoal && !probe.has(Trait.ENDS_ANYWHERE);
  }

  /** A state's moves, or none if they show a fault. */
  List<Successor<S>> moves(Node<S> node) {
    if (hasChangedSinceFound(node)) {
      return List.of();
    }
    String before = Snapshot.isPureValue(node.state) ? "" : Snapshot.of(node.state);
    List<Successor<S>> moves = legalMoves(node);
    if (Snapshot.fingerprint(node.state) != node.fingerprint) {
      probe
          .stop()
          .fault(Check.IMMUTABILITY, "generating a state's successors changed the state")
          .kind(CHANGED)
          .with("before", () -> before)
          .with("after", () -> Snapshot.of(node.state))
          .with("path to it", () -> probe.pathTo(node))
          .remedy("copy the state's array or collection, and make the move in the copy");
    }
    if (!probe.isStopped()) {
      requireAgain(node, moves);
    }
    return probe.isStopped() ? List.of() : moves;
  }

  /** Asks again for the moves of a state, now that much else has been asked. */
  void revisit(Node<S> node) {
    if (Snapshot.isPureValue(node.state)) {
      requireAgain(node, node.out.stream().map(Edge::asSuccessor).toList());
    }
  }

  boolean hasChangedSinceFound(Node<S> node) {
    probe.applies(Check.IMMUTABILITY);
    boolean changed = Snapshot.fingerprint(node.state) != node.fingerprint;
    if (changed) {
      probe
          .stop()
          .fault(Check.IMMUTABILITY, node, "a state changed after it was made, and is now as shown")
          .kind(CHANGED)
          .remedy(
              "give each state its own array or collection, and change none in isGoal or"
                  + " in a heuristic");
    }
    return changed;
  }

  private List<Successor<S>> legalMoves(Node<S> node) {
    List<Successor<S>> moves = problem.successors(node.state);
    if (moves == null || !moves.stream().allMatch(CheckedRules::isComplete)) {
      probe
          .stop()
          .fault(Check.COSTS, node, "successors gave a null: " + moves)
          .remedy("leave out a move that cannot be made; with none, return an empty list");
      return List.of();
    }
    for (Successor<S> move : moves) {
      if ((move.cost() < 0 && !probe.has(Trait.REWARDS)) || !Double.isFinite(move.cost())) {
        probe
            .stop()
            .fault(
                Check.COSTS, node, "'" + move.action() + "' costs " + Numbers.format(move.cost()))
            .remedy("give a finite cost of zero or more, and leave out a forbidden move");
      }
    }
    return List.copyOf(moves);
  }

  private static boolean isComplete(@Nullable Successor<?> move) {
    return move != null && move.action() != null && move.state() != null;
  }

  private void requireAgain(Node<S> node, List<Successor<S>> first) {
    List<Successor<S>> second = legalMoves(node);
    boolean same = first.size() == second.size();
    for (int i = 0; same && i < first.size() && !probe.isStopped(); i++) {
      same = isSameMove(node, first.get(i), second.get(i));
    }
    if (!same && !probe.isStopped()) {
      probe
          .stop()
          .fault(
              Check.DETERMINISM, node, "two calls of successors on one state gave different moves")
          .with("first", () -> PluginCalls.list(first))
          .with("then", () -> PluginCalls.list(second))
          .remedy(DEPEND_ON_THE_STATE_ALONE);
    }
  }

  private boolean isSameMove(Node<S> node, Successor<S> first, Successor<S> second) {
    S a = first.state();
    S b = second.state();
    boolean equal = a.equals(b);
    if (!first.action().equals(second.action())
        || first.cost() != second.cost()
        || (!equal && !Snapshot.of(a).equals(Snapshot.of(b)))) {
      return false;
    }
    probe.applies(Check.EQUALITY);
    if (!equal || a.hashCode() != b.hashCode()) {
      String summary =
          ("making the move '" + first.action() + "' twice gives states that ")
              + (equal ? "are equal but hash apart" : "look the same but are not equal")
              + ", so a search cannot tell where it has been";
      probe
          .stop()
          .fault(Check.EQUALITY, node, summary)
          .with("after the move", () -> probe.draw(a))
          .remedy(Records.whyUnequal(a, b));
    }
    return true;
  }
}
