package dev.statespace.check;

import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.SuccessorSink;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.List;

/** Checks the moves that a problem pushes, which the engine takes, against the list of them. */
final class SinkInspector<S extends State> implements Inspector<S> {
  private final PluginCalls<S> probe;

  SinkInspector(PluginCalls<S> probe) {
    this.probe = probe;
  }

  @Override
  public void expanded(Node<S> node) {
    Check check = probe.problem instanceof SinkProblem ? Check.SINK : Check.PACKED_FORM;
    probe.applies(check);
    // Not the node's own moves, which lead to equal states that may look different.
    List<Successor<S>> listed = List.copyOf(probe.problem.successors(node.state));
    List<Successor<S>> pushed = moves(node, false);
    if (!pushed.equals(listed)) {
      probe
          .fault(check, node, "the two forms of successors give different moves")
          .with("added", () -> PluginCalls.list(pushed))
          .with("in the list", () -> PluginCalls.list(listed))
          .remedy("write only the form that adds its moves, and let the list be derived from it");
    } else if (!(probe.problem instanceof WideProblem)) {
      List<Successor<S>> nested = moves(node, true);
      if (!nested.equals(listed)) {
        probe
            .fault(check, node, "successors goes wrong when it is called again from inside add")
            .with("by itself", () -> PluginCalls.list(listed))
            .with("with a call inside", () -> PluginCalls.list(nested))
            .remedy(
                "a depth-first search goes on from inside add, so keep what successors needs"
                    + " in local variables, not in fields");
      }
    }
  }

  private List<Successor<S>> moves(Node<S> node, boolean nested) {
    List<Successor<S>> moves = new ArrayList<>();
    push(
        node.state,
        (action, next, cost) -> {
          moves.add(new Successor<>(action, next, cost));
          // The limit ends a loop whose counter is a field, which each inner call resets.
          if (nested && moves.size() <= node.out.size() && !probe.problem.isGoal(next)) {
            Fault.thrownBy(() -> push(next, (inner, state, price) -> {}));
          }
        });
    return moves;
  }

  @SuppressWarnings("unchecked") // The kind of problem says what S is.
  private void push(S state, SuccessorSink<S> sink) {
    if (probe.problem instanceof PackedProblem packed) {
      packed.successors(
          ((Packed) state).bits(),
          (next, move, cost) -> sink.add(packed.action(move), (S) new Packed(next), cost));
    } else if (probe.problem instanceof WideProblem wide) {
      wide.successors(
          ((Wide) state).words(),
          (next, move, cost) -> sink.add(wide.action(move), (S) new Wide(next), cost));
    } else {
      ((SinkProblem<S>) probe.problem).successors(state, sink);
    }
  }
}
