package dev.statespace.check;

import dev.statespace.Heuristic;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.check.Node.Edge;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.wording.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Checks one heuristic: toward the goal, or a reversible problem's toward the start. */
final class HeuristicInspector<S extends State> implements Inspector<S> {
  private final PluginCalls<S> probe;
  private final String name;
  private final Heuristic<S> heuristic;
  private final boolean towardGoal;
  private final boolean claimsConsistency;
  private double[] estimates = new double[64];

  HeuristicInspector(PluginCalls<S> probe, NamedEstimate<S> estimator, boolean towardGoal) {
    this.probe = probe;
    this.name = estimator.name();
    this.heuristic = estimator.heuristic();
    this.towardGoal = towardGoal;
    this.claimsConsistency = heuristic.isConsistent();
  }

  /** Zero for a state that it was not asked about. */
  double estimate(Node<S> node) {
    return node.id < estimates.length ? estimates[node.id] : 0;
  }

  @Override
  public void discovered(Node<S> node) {
    double estimate = heuristic.estimate(node.state);
    double again = heuristic.estimate(node.state);
    if (node.id >= estimates.length) {
      estimates = Arrays.copyOf(estimates, 2 * node.id);
    }
    estimates[node.id] = estimate;
    probe.applies(Check.ESTIMATES);
    if (Double.compare(estimate, again) != 0) {
      says(Check.DETERMINISM, node, ", then " + Numbers.format(again) + ", of one state")
          .remedy("let the estimate depend on the state alone");
    }
    if (estimate != 0 && (towardGoal ? node.isGoal : node.isStart)) {
      String end = towardGoal ? "a goal" : "a start";
      says(Check.ESTIMATES, node, " at " + end).kind(name + end).remedy("return 0 at " + end);
    } else if (!(estimate >= 0)) {
      says(Check.ESTIMATES, node, "").remedy("return zero or more, and infinity for a dead end");
    }
  }

  @Override
  public void expanded(Node<S> node) {
    for (Edge<S> edge : claimsConsistency ? node.out : List.<Edge<S>>of()) {
      probe.applies(Check.CONSISTENCY);
      double far = estimate(towardGoal ? edge.from() : edge.to());
      double near = estimate(towardGoal ? edge.to() : edge.from());
      // No search goes on from a dead end, so what is said beyond one does not matter.
      if (Double.isFinite(far) && KnownPaths.exceeds(far, near + edge.cost())) {
        reportInconsistency(edge);
      }
    }
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    KnownPaths<S> known =
        towardGoal ? graph.toGoal() : new KnownPaths<>(probe, graph.nodes(), false);
    graph.nodes().stream()
        .filter(known::hasPath)
        .findAny()
        .ifPresent(node -> probe.applies(Check.ADMISSIBILITY));
    graph.nodes().stream()
        .filter(n -> known.hasPath(n) && KnownPaths.exceeds(estimate(n), known.cost(n)))
        .min(Comparator.comparingDouble(known::cost))
        .ifPresent(node -> reportOverestimate(node, known));
  }

  private void reportInconsistency(Edge<S> edge) {
    String summary =
        "%s claims to be consistent, but goes from %s to %s over '%s', which costs %s"
            .formatted(
                name,
                Numbers.format(estimate(edge.from())),
                Numbers.format(estimate(edge.to())),
                edge.action(),
                Numbers.format(edge.cost()));
    probe
        .fault(Check.CONSISTENCY, edge, summary)
        .kind(name)
        .remedy("mend it, or drop the claim: A* and IDA* stay optimal without consistency");
  }

  private void reportOverestimate(Node<S> node, KnownPaths<S> known) {
    Solution<S> path = known.play(node);
    says(Check.ADMISSIBILITY, node, ", but " + known.describe(path))
        .with("the moves", () -> PluginCalls.actions(path.actions()))
        .remedy(
            Double.isInfinite(estimate(node))
                ? "return infinity only for a state that is surely a dead end"
                : "count only cost that every solution must pay; where one move can do two things"
                    + " at once, take the larger count and not the sum");
  }

  private Fault says(Check check, Node<S> node, String more) {
    String summary = name + " says " + Numbers.format(estimate(node)) + more;
    return probe.fault(check, node, summary).kind(name);
  }
}
