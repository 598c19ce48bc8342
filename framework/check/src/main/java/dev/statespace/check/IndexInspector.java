package dev.statespace.check;

import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import java.util.HashMap;
import java.util.Map;

/** Checks a dense problem's index. */
final class IndexInspector implements Inspector<Packed> {
  private final PluginCalls<Packed> probe;
  private final DenseProblem problem;
  private final Map<Long, Node<Packed>> byIndex = new HashMap<>();

  IndexInspector(PluginCalls<Packed> probe, DenseProblem problem) {
    this.probe = probe;
    this.problem = problem;
  }

  @Override
  public void discovered(Node<Packed> node) {
    probe.applies(Check.INDEX);
    long index = problem.index(node.state.bits());
    long size = problem.indexSize();
    Node<Packed> holder = byIndex.putIfAbsent(index, node);
    if (index < 0 || index >= size) {
      probe
          .fault(Check.INDEX, node, "a state's index is " + index + ", but indexSize() is " + size)
          .remedy("keep every index from 0 to indexSize() - 1");
    } else if (holder != null) {
      probe
          .fault(Check.INDEX, node, "two states have the index " + index)
          .with("the other state", () -> probe.draw(holder.state))
          .with("path to that", () -> probe.pathTo(holder))
          .remedy("let the index take in every part of the state");
    } else if (problem.stateAt(index) != node.state.bits()) {
      long back = problem.stateAt(index);
      String summary =
          "the state 0x%x has the index %s, but stateAt(%s) is 0x%x"
              .formatted(node.state.bits(), index, index, back);
      probe
          .fault(Check.INDEX, node, summary)
          .with("what came back", () -> probe.draw(new Packed(back)))
          .remedy("make stateAt the inverse of index: override both or neither");
    }
  }
}
