package dev.statespace.check;

import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.check.SeenSpace.Inspector;
import java.util.Optional;

/** Holds a solution that the check came across against what the problem says and prints. */
final class SolutionInspector<S extends State> implements Inspector<S> {
  private static final int STATES_DRAWN = 10;

  private final PluginCalls<S> probe;

  SolutionInspector(PluginCalls<S> probe) {
    this.probe = probe;
  }

  @Override
  public void discovered(Node<S> node) {
    if (node.id < STATES_DRAWN) {
      probe.problem.draw(node.state);
    }
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    KnownPaths<S> known = graph.toGoal();
    Optional<Node<S>> solvable =
        graph.nodes().stream().filter(n -> n.isStart && Double.isFinite(known.cost(n))).findFirst();
    Optional<String> proof = probe.problem.whyUnsolvable();
    if (proof.isPresent()) {
      probe.applies(Check.UNSOLVABLE);
      solvable.ifPresent(start -> refute(proof.get(), start, known));
    } else {
      solvable.ifPresent(start -> probe.problem.notation(known.play(start)));
    }
  }

  private void refute(String proof, Node<S> start, KnownPaths<S> known) {
    Solution<S> path = known.play(start);
    String truth = start.isGoal ? "the start is a goal" : known.describe(path);
    probe
        .fault(Check.UNSOLVABLE, "whyUnsolvable says \"" + proof + "\", but " + truth)
        .with("start", () -> probe.draw(start.state))
        .with("the moves", () -> PluginCalls.actions(path.actions()))
        .remedy("give a reason only where it is a proof; otherwise return Optional.empty()");
  }
}
