package dev.statespace.check;

import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.space.Spaces;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/** Checks a reversible problem's list of goals, and its claim to share them with other problems. */
final class GoalInspector<S extends State> implements Inspector<S> {
  private static final int SHARED_STATES = 2000;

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
    Set<Object> keys = new HashSet<>();
    for (S goal : listed) {
      keys.add(Spaces.keyOf(problem, goal));
      if (!problem.isGoal(goal)) {
        probe
            .fault(Check.GOALS, "goals() lists a state that isGoal rejects")
            .with("state", () -> probe.draw(goal))
            .remedy("list only the states that isGoal accepts");
      }
    }
    for (Node<S> goal : graph.goals()) {
      if (!keys.contains(Spaces.keyOf(problem, goal.state))) {
        probe
            .fault(Check.GOALS, goal, "isGoal accepts a state that goals() does not list")
            .remedy("list every goal: a backward search finds no path to the others");
      }
    }
    expectShared(listed);
  }

  @SuppressWarnings("unchecked") // The key holds the class, so the types of state are the same.
  private void expectShared(Set<S> goals) {
    List<Object> key = List.of(problem.getClass(), problem.goalKey());
    Reversible<S> other = (Reversible<S>) byGoalKey.putIfAbsent(key, problem);
    if (other != null && !(goals.equals(new HashSet<>(other.goals())) && hasSameMoves(other))) {
      probe
          .fault(
              Check.GOALS, "an earlier instance has the same goalKey(), but other goals or moves")
          .with("the key", () -> PluginCalls.crop(problem.goalKey().toString()))
          .remedy("put all that the moves and goals depend on in the key, or drop goalKey");
    }
  }

  /** Goes back from the goals of both, so that each problem is asked only about its own objects. */
  private boolean hasSameMoves(Reversible<S> other) {
    Map<S, S> theirs = new HashMap<>();
    other.goals().forEach(goal -> theirs.put(goal, goal));
    Queue<S> queue = new ArrayDeque<>(problem.goals());
    for (int asked = 0; asked < SHARED_STATES && !queue.isEmpty(); asked++) {
      S state = queue.remove();
      List<Successor<S>> moves = List.copyOf(problem.predecessors(state));
      Map<Successor<S>, S> theirMoves = new HashMap<>();
      Fault.thrownBy(
          () ->
              other
                  .predecessors(Objects.requireNonNull(theirs.get(state)))
                  .forEach(move -> theirMoves.put(move, move.state())));
      if (!theirMoves.keySet().equals(new HashSet<>(moves))) {
        return false;
      }
      for (Successor<S> move : moves) {
        if (theirs.putIfAbsent(move.state(), theirMoves.get(move)) == null) {
          queue.add(move.state());
        }
      }
    }
    return true;
  }
}
