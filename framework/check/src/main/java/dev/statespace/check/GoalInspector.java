package dev.statespace.check;

import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.SeenSpace.Inspector;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a reversible problem's list of goals, and its claim to share them with other problems. */
final class GoalInspector<S extends State> implements Inspector<S> {
  private static final int SHARED_STATES = 200;

  private final PluginCalls<S> probe;
  private final Reversible<S> problem;
  private final Map<List<Object>, Reversible<?>> byGoalKey;

  /** The map is shared by the instances of one run. */
  GoalInspector(
      PluginCalls<S> probe, Reversible<S> problem, Map<List<Object>, Reversible<?>> byGoalKey) {
    this.probe = probe;
    this.problem = problem;
    this.byGoalKey = byGoalKey;
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    probe.applies(Check.GOALS);
    Set<S> listed = new LinkedHashSet<>(problem.goals());
    for (S goal : listed) {
      if (!problem.isGoal(goal)) {
        probe
            .fault(Check.GOALS, "goals() lists a state that isGoal rejects")
            .with("state", () -> probe.draw(goal))
            .remedy("list only the states that isGoal accepts");
      }
    }
    for (Node<S> goal : graph.goals()) {
      if (!listed.contains(goal.state)) {
        probe
            .fault(Check.GOALS, goal, "isGoal accepts a state that goals() does not list")
            .remedy("list every goal: a backward search finds no path to the others");
      }
    }
    expectShared(graph, listed);
  }

  @SuppressWarnings("unchecked") // The key holds the class, so the types of state are the same.
  private void expectShared(SeenSpace<S> graph, Set<S> goals) {
    List<Object> key = List.of(problem.getClass(), problem.goalKey());
    Reversible<S> other = (Reversible<S>) byGoalKey.putIfAbsent(key, problem);
    Stream<Node<S>> solvable =
        graph.nodes().stream().filter(node -> node.isGoal || graph.toGoal().moves(node) > 0);
    if (other != null
        && !(goals.equals(new HashSet<>(other.goals()))
            && solvable.limit(SHARED_STATES).allMatch(node -> hasSameMoves(other, node.state)))) {
      probe
          .fault(
              Check.GOALS, "an earlier instance has the same goalKey(), but other goals or moves")
          .with("the key", () -> PluginCalls.crop(problem.goalKey().toString()))
          .remedy("put all that the moves and goals depend on in the key, or drop goalKey");
    }
  }

  private boolean hasSameMoves(Reversible<S> other, S state) {
    Set<Successor<S>> theirs = new HashSet<>();
    Fault.thrownBy(() -> theirs.addAll(other.predecessors(state)));
    return theirs.equals(new HashSet<>(problem.predecessors(state)));
  }
}
