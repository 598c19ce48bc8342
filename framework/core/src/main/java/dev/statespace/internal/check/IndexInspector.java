package dev.statespace.internal.check;

import dev.statespace.check.Check;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.HashMap;
import java.util.Map;

/** Checks a dense problem's index. */
final class IndexInspector implements Inspector<Packed> {
  private final Probe<Packed> probe;
  private final DenseProblem problem;
  private final Map<Long, Node<Packed>> byIndex = new HashMap<>();

  IndexInspector(Probe<Packed> probe, DenseProblem problem) {
    this.probe = probe;
    this.problem = problem;
  }

  @Override
  public void discovered(Node<Packed> node) {
    long index = problem.index(node.state.bits());
    long size = problem.indexSize();
    Node<Packed> holder = byIndex.computeIfAbsent(index, free -> node);
    if (probe.expect(
            Check.INDEX,
            index >= 0 && index < size,
            () ->
                probe
                    .fault(node, "a state's index is " + index + ", but indexSize() is " + size)
                    .remedy("keep every index from 0 to indexSize() - 1"))
        && probe.expect(
            Check.INDEX,
            holder.id == node.id,
            () ->
                probe
                    .fault(node, "two states have the index " + index)
                    .with("the other state", () -> probe.draw(holder.state))
                    .with("path to that", () -> probe.pathTo(holder))
                    .remedy("let the index take in every part of the state"))) {
      expectRoundTrip(node, index);
    }
  }

  private void expectRoundTrip(Node<Packed> node, long index) {
    long back = problem.stateAt(index);
    probe.expect(
        Check.INDEX,
        back == node.state.bits(),
        () ->
            probe
                .fault(
                    node,
                    "the state 0x%x has the index %s, but stateAt(%s) is 0x%x"
                        .formatted(node.state.bits(), index, index, back))
                .with("what came back", () -> probe.draw(new Packed(back)))
                .remedy("make stateAt the inverse of index: override both or neither"));
  }
}
