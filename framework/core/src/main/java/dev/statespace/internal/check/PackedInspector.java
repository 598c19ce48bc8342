package dev.statespace.internal.check;

import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.Check;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks the packed methods, which the engine calls, against the object view that all else sees.
 */
final class PackedInspector implements Inspector<Packed> {
  private final Probe<Packed> probe;
  private final PackedProblem problem;
  private final List<Estimator<Packed>> estimators;

  PackedInspector(Probe<Packed> probe, PackedProblem problem, List<Estimator<Packed>> estimators) {
    this.probe = probe;
    this.problem = problem;
    this.estimators = estimators;
  }

  @Override
  public void discovered(Node<Packed> node) {
    long bits = node.state.bits();
    if (node.id == 0) {
      expectAgreement(probe, node, "start", problem.start().bits() == problem.packedStart());
    }
    expectAgreement(probe, node, "isGoal", problem.isGoal(bits) == node.isGoal);
    for (Estimator<Packed> estimator : estimators) {
      if (estimator.heuristic() instanceof PackedHeuristic heuristic) {
        expectAgreement(
            probe,
            node,
            estimator.name(),
            Double.compare(heuristic.estimate(bits), heuristic.estimate(node.state)) == 0);
      }
    }
  }

  @Override
  public void expanded(Node<Packed> node) {
    List<Successor<Packed>> viewed = node.out.stream().map(Edge::asSuccessor).toList();
    if (expectAgreement(probe, node, "successors", moves(node, false).equals(viewed))) {
      List<Successor<Packed>> nested = moves(node, true);
      probe.expect(
          Check.PACKED_FORM,
          nested.equals(viewed),
          () ->
              probe
                  .fault(node, "successors goes wrong when it is called again from inside add")
                  .with("by itself", () -> Probe.list(viewed))
                  .with("with a call inside", () -> Probe.list(nested))
                  .remedy(
                      "a depth-first search goes on from inside add, so keep what successors needs"
                          + " in local variables, not in fields"));
    }
  }

  private List<Successor<Packed>> moves(Node<Packed> node, boolean nested) {
    List<Successor<Packed>> moves = new ArrayList<>();
    problem.successors(
        node.state.bits(),
        (next, move, cost) -> {
          moves.add(new Successor<>(problem.action(move), new Packed(next), cost));
          // The limit ends a loop whose counter is a field, which each inner call resets.
          if (nested && moves.size() <= node.out.size() && !problem.isGoal(next)) {
            Fault.thrownBy(() -> problem.successors(next, (state, inner, price) -> {}));
          }
        });
    return moves;
  }

  static <S extends State> boolean expectAgreement(
      Probe<S> probe, Node<S> node, String method, boolean agrees) {
    return probe.expect(
        Check.PACKED_FORM,
        agrees,
        () ->
            probe
                .fault(node, "the packed form of " + method + " disagrees with its object view")
                .kind(method)
                .remedy(
                    "write the packed method alone, and let the object view be derived from it"));
  }
}
