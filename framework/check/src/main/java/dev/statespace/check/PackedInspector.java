package dev.statespace.check;

import dev.statespace.State;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.records.Records;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideProblem;
import java.util.Arrays;
import java.util.List;

/**
 * Checks the packed or wide methods, which the engine calls, against the object view. Of plain
 * states, it notes what keeps the engine from packing them.
 */
final class PackedInspector<S extends State> implements Inspector<S> {
  private static final int STATES_PACKED = 100;
  private static final String PRICE =
      ". A search keeps that part as an object and hashes it on each move, which can take several"
          + " times the memory and the time, and explore cannot put it on disk";

  private final PluginCalls<S> probe;
  private final List<NamedEstimate<S>> estimators;

  PackedInspector(PluginCalls<S> probe, List<NamedEstimate<S>> estimators) {
    this.probe = probe;
    this.estimators = estimators;
  }

  @Override
  public void discovered(Node<S> node) {
    if (probe.problem instanceof PackedProblem packed && node.state instanceof Packed state) {
      checkBits(node, packed, state.bits());
    } else if (probe.problem instanceof WideProblem wide && node.state instanceof Wide state) {
      checkWords(node, wide, state);
    } else if (node.id < STATES_PACKED) {
      Records.whyNotPacked(node.state)
          .ifPresent(why -> probe.note("the states cannot be packed, since " + why + PRICE));
    }
  }

  private void checkBits(Node<S> node, PackedProblem problem, long bits) {
    expect(node, "start", node.id > 0 || problem.start().bits() == problem.packedStart());
    expect(node, "isGoal", problem.isGoal(bits) == node.isGoal);
    for (NamedEstimate<S> estimator : estimators) {
      if (estimator.heuristic() instanceof PackedHeuristic packed) {
        double viewed = estimator.heuristic().estimate(node.state);
        expect(node, estimator.name(), Double.compare(packed.estimate(bits), viewed) == 0);
      }
    }
  }

  private void checkWords(Node<S> node, WideProblem problem, Wide state) {
    long[] lent = state.words();
    int width = problem.packedStart().length;
    if (lent.length != width) {
      String summary = "a state has " + lent.length + " words, but the start has " + width;
      probe.stop().fault(Check.PACKED_FORM, node, summary).remedy("give every state that many");
      return;
    }
    expect(node, "isGoal", problem.isGoal(lent) == node.isGoal);
    for (NamedEstimate<S> estimator : estimators) {
      if (estimator.heuristic() instanceof WideHeuristic heuristic) {
        heuristic.estimate(lent);
      }
    }
    if (!Arrays.equals(lent, state.words())) {
      String summary = "isGoal or a heuristic changed the words that it was lent";
      probe
          .fault(Check.IMMUTABILITY, node, summary)
          .with("they became", () -> new Wide(lent).toString())
          .remedy("work on a copy: only successors may change its array");
    }
  }

  private void expect(Node<S> node, String method, boolean agrees) {
    probe.applies(Check.PACKED_FORM);
    if (!agrees) {
      String summary = "the packed form of " + method + " disagrees with its object view";
      probe
          .fault(Check.PACKED_FORM, node, summary)
          .kind(method)
          .remedy("write the packed method alone, and let the object view be derived from it");
    }
  }
}
