package dev.statespace.check;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.Hashing;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The check of one instance: a brief look first, and the rest when its share of the time comes. */
final class InstanceCheck<S extends State> {
  private final CheckedInstance subject;
  private final Log log;
  private final PluginCalls<S> probe;
  private final List<HeuristicInspector<S>> guides = new ArrayList<>();
  private final SeenSpace<S> graph;
  private final Sampler<S> sampler;

  /** What the instances of one run share. */
  record Shared(
      Log log,
      Watchdog watchdog,
      HeuristicSource heuristics,
      long seed,
      Map<List<Object>, Reversible<?>> byGoalKey) {}

  InstanceCheck(CheckedInstance subject, Problem<S> problem, Shared shared) {
    this.subject = subject;
    log = shared.log();
    probe = new PluginCalls<>(problem, subject.name(), log, shared.watchdog());
    graph = new SeenSpace<>(probe, inspectors(shared));
    sampler = new Sampler<>(probe, graph, new Random(Hashing.of(shared.seed())));
  }

  /** Checks the states near the start, and says whether that finished the instance. */
  boolean begin(Deadline deadline) {
    boolean finished = sampler.lookBriefly(deadline) || probe.isStopped();
    if (finished) {
      complete(deadline);
    }
    return finished;
  }

  void complete(Deadline deadline) {
    boolean exhaustive = sampler.lookFully(deadline);
    int reachable = graph.nodes().size();
    boolean solvable = !graph.goals().isEmpty() || probe.has(Trait.ENDS_ANYWHERE);
    if (exhaustive) {
      sampler.lookBack(deadline);
    } else {
      sampler.sample(deadline, node -> guides.isEmpty() ? 0 : guides.get(0).estimate(node));
    }
    graph.finish(deadline);
    if (exhaustive || probe.isStopped()) {
      Coverage.Extent extent =
          probe.isStopped() ? Coverage.Extent.STOPPED : Coverage.Extent.EXHAUSTIVE;
      log.covered(new Coverage(subject.name(), extent, reachable, solvable));
    } else {
      int seen = graph.nodes().size();
      boolean goalFound = solvable || !graph.goals().isEmpty();
      log.covered(new Coverage(subject.name(), Coverage.Extent.SAMPLED, seen, goalFound));
    }
  }

  private List<Inspector<S>> inspectors(Shared shared) {
    Problem<S> problem = probe.problem;
    // No search asks for an estimate once the problem has proven itself unsolvable.
    boolean searched = problem.whyUnsolvable().isEmpty();
    List<NamedEstimate<S>> estimators =
        searched && !probe.has(Trait.REWARDS)
            ? shared.heuristics().of(subject.name(), problem)
            : List.of();
    estimators.forEach(estimator -> guides.add(new HeuristicInspector<>(probe, estimator, true)));
    List<Inspector<S>> all = inspectorsOfItsForm(estimators);
    all.add(new EqualityInspector<>(probe));
    all.add(new TraitInspector<>(probe));
    all.add(new SolutionInspector<>(probe));
    all.addAll(guides);
    all.add(new PruningInspector<>(probe));
    problem.distinctBy().ifPresent(key -> all.add(new KeyInspector<>(probe, key)));
    if (searched && problem instanceof Reversible<S> reversible) {
      all.add(new PredecessorInspector<>(probe, reversible));
      all.add(new GoalInspector<>(probe, reversible, shared.byGoalKey()));
      Heuristic<S> toStart = reversible.heuristicToStart();
      if (!toStart.equals(Heuristic.none())) {
        all.add(
            new HeuristicInspector<>(
                probe, new NamedEstimate<>("heuristicToStart", toStart), false));
      }
    }
    if (problem.traits().contains(Trait.THREAD_SAFE)) {
      all.add(
          new ThreadInspector<>(probe, estimators.stream().map(NamedEstimate::heuristic).toList()));
    }
    if (subject.reader() != null) {
      all.add(new AsInputInspector<>(probe, subject.reader()));
    }
    return all;
  }

  @SuppressWarnings("unchecked") // A packed problem's states are Packed.
  private List<Inspector<S>> inspectorsOfItsForm(List<NamedEstimate<S>> estimators) {
    Problem<S> problem = probe.problem;
    List<Inspector<S>> all = new ArrayList<>(List.of(new PackedInspector<>(probe, estimators)));
    if (problem instanceof PackedProblem
        || problem instanceof WideProblem
        || problem instanceof SinkProblem) {
      all.add(new SinkInspector<>(probe));
    }
    if (problem instanceof DenseProblem dense) {
      all.add((Inspector<S>) new IndexInspector((PluginCalls<Packed>) probe, dense));
    }
    Set<Trait> traits = problem.traits();
    boolean whole = traits.contains(Trait.UNIT_COSTS) || traits.contains(Trait.WHOLE_COSTS);
    for (NamedEstimate<S> estimator : whole ? estimators : List.<NamedEstimate<S>>of()) {
      if (problem instanceof PackedProblem packed
          && estimator.heuristic() instanceof IncrementalHeuristic heuristic) {
        PluginCalls<Packed> its = (PluginCalls<Packed>) probe;
        all.add((Inspector<S>) new IncrementalInspector(its, packed, estimator.name(), heuristic));
      }
    }
    return all;
  }
}
