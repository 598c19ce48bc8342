package dev.statespace.check;

import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;

/** Checks an estimate that is worked out from the parent's against the full one. */
final class IncrementalInspector implements Inspector<Packed> {
  private final PluginCalls<Packed> probe;
  private final PackedProblem problem;
  private final String name;
  private final IncrementalHeuristic heuristic;

  IncrementalInspector(
      PluginCalls<Packed> probe,
      PackedProblem problem,
      String name,
      IncrementalHeuristic heuristic) {
    this.probe = probe;
    this.problem = problem;
    this.name = name;
    this.heuristic = heuristic;
  }

  @Override
  public void expanded(Node<Packed> node) {
    probe.applies(Check.INCREMENTAL);
    double estimate = heuristic.estimate(node.state.bits());
    if (estimate == (int) estimate) {
      problem.successors(
          node.state.bits(), (next, move, cost) -> compare(node, (int) estimate, move, next));
    } else {
      String summary = name + " is incremental, but says " + Numbers.format(estimate);
      probe
          .fault(Check.INCREMENTAL, node, summary)
          .kind(name + " is not whole")
          .remedy("give finite whole numbers, or implement PackedHeuristic alone");
    }
  }

  private void compare(Node<Packed> parent, int estimate, int move, long next) {
    int updated = heuristic.update(estimate, parent.state.bits(), move, next);
    double full = heuristic.estimate(next);
    if (updated != full) {
      String summary =
          "%s updates %s to %s over '%s', but the full estimate there is %s"
              .formatted(name, estimate, updated, problem.action(move), Numbers.format(full));
      probe
          .fault(Check.INCREMENTAL, parent, summary)
          .with("after the move", () -> probe.draw(new Packed(next)))
          .kind(name)
          .remedy("in update, take out and put back every term that the move changes");
    }
  }
}
