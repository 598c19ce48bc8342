package dev.statespace.internal.check;

import dev.statespace.Successor;
import dev.statespace.check.Check;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks a wide problem's words, and its packed methods against their object view. */
final class WideInspector implements Inspector<Wide> {
  private final Probe<Wide> probe;
  private final WideProblem problem;
  private final List<Estimator<Wide>> estimators;
  private final int width;

  WideInspector(Probe<Wide> probe, WideProblem problem, List<Estimator<Wide>> estimators) {
    this.probe = probe;
    this.problem = problem;
    this.estimators = estimators;
    this.width = problem.packedStart().length;
  }

  @Override
  public void discovered(Node<Wide> node) {
    long[] lent = node.state.words();
    if (!probe.require(
        Check.PACKED_FORM,
        lent.length == width,
        () ->
            probe
                .fault(node, "a state has " + lent.length + " words, but the start has " + width)
                .remedy("give every state the same number of words"))) {
      return;
    }
    PackedInspector.expectAgreement(probe, node, "isGoal", problem.isGoal(lent) == node.isGoal);
    for (Estimator<Wide> estimator : estimators) {
      if (estimator.heuristic() instanceof WideHeuristic heuristic) {
        heuristic.estimate(lent);
      }
    }
    probe.expect(
        Check.IMMUTABILITY,
        Arrays.equals(lent, node.state.words()),
        () ->
            probe
                .fault(node, "isGoal or a heuristic changed the words that it was lent")
                .with("they became", () -> new Wide(lent).toString())
                .remedy("work on a copy: only successors may change its array"));
  }

  @Override
  public void expanded(Node<Wide> node) {
    List<Successor<Wide>> moves = new ArrayList<>();
    problem.successors(
        node.state.words(),
        (next, move, cost) -> moves.add(Successor.of(problem.action(move), new Wide(next), cost)));
    PackedInspector.expectAgreement(
        probe, node, "successors", moves.equals(node.out.stream().map(Edge::asSuccessor).toList()));
  }
}
