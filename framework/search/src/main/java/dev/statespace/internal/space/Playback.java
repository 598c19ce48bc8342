package dev.statespace.internal.space;

import dev.statespace.Costs;
import dev.statespace.Heuristic;
import dev.statespace.ProblemException;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.records.Records;
import dev.statespace.packed.Packed;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A path played forward from a real start. Its states are the objects that playing it gives, so it
 * can be followed even where equal states differ, as under a symmetry.
 *
 * @param <S> the type of the states
 */
public final class Playback<S extends State> extends AbstractList<S> {
  /** What is known of a path before it is played. */
  interface Trail {
    /** Whether an object is the path's state after so many moves. */
    boolean passes(int step, Object object);
  }

  private final ObjectRules<S> rules;
  private final int sign;
  private final List<S> states;
  private final List<Object> actions;
  private final double[] moveCosts;
  private double cost;
  private boolean repeat;
  private @Nullable Solution<S> solution;

  /** The ranks are those of {@link Space#play}. */
  Playback(ObjectRules<S> rules, int length, Trail trail, int @Nullable [] ranks) {
    this.rules = rules;
    sign = rules.problem.traits().contains(Trait.REWARDS) ? -1 : 1;
    states = new ArrayList<>(length);
    actions = new ArrayList<>(length);
    moveCosts = new double[length];
    try {
      play(trail, ranks);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin("replaying the path found", thrown);
    }
    if (Double.isInfinite(cost)) {
      throw new ProblemException(
          "the path found costs more than the largest double; use smaller costs");
    }
  }

  /** Plays a path of states, unless it has been played. */
  public static <S extends State> Playback<S> of(ObjectRules<S> rules, List<S> path) {
    return path instanceof Playback<S> played
        ? played
        : new Playback<>(rules, path.size(), through(rules, path), null);
  }

  /** The same, for a path that must end at a goal. */
  public static <S extends State> Playback<S> toGoal(ObjectRules<S> rules, List<S> path) {
    Playback<S> replay = of(rules, path);
    Object last = rules.objectOf(replay.get(replay.size() - 1));
    if (!rules.problem.traits().contains(Trait.ENDS_ANYWHERE) && !rules.isGoal(last)) {
      throw new ProblemException("the path found ends short of a goal" + rules.at(last));
    }
    return replay;
  }

  static <S extends State> Trail through(ObjectRules<S> rules, List<S> path) {
    List<S> indexed = new ArrayList<>(path);
    // Not a lambda: linking the first one is a visible share of a short run.
    return new Trail() {
      @Override
      public boolean passes(int step, Object object) {
        return rules.keyOf(object).equals(rules.keyOf(rules.objectOf(indexed.get(step))));
      }
    };
  }

  private void play(Trail trail, int @Nullable [] ranks) {
    List<Object> listed = new ArrayList<>();
    ChildList children =
        rules.newList(
            new BiConsumer<>() {
              @Override
              public void accept(Object action, Object state) {
                listed.add(action);
              }
            });
    states.add(startOf(trail));
    Object here = rules.objectOf(states.get(0));
    int[] hashes = new int[moveCosts.length];
    hashes[0] = hashOf(0);
    for (int step = 1; step < moveCosts.length; step++) {
      listed.clear();
      children.clear();
      rules.list(here, false, children);
      int move = choose(children, trail, step, ranks == null ? 0 : ranks[step - 1]);
      if (move < 0) {
        throw missingMove(here);
      }
      for (int other = 0; ranks != null && ranks[step - 1] > 0 && other < move; other++) {
        repeat |=
            children.cost(other) == children.cost(move)
                && trail.passes(step, children.made(other))
                && listed.get(other).equals(listed.get(move));
      }
      here = children.made(move);
      states.add(rules.stateOf(here));
      actions.add(Objects.requireNonNull(listed.get(move), "an action must not be null"));
      moveCosts[step] = children.cost(move);
      cost += children.cost(move);
      hashes[step] = hashOf(step);
    }
    // A later move may have changed an earlier state, and the list would then be no path.
    for (int step = 0; step < hashes.length; step++) {
      if (hashOf(step) != hashes[step]) {
        throw Records.changed(rules.objectOf(states.get(step)));
      }
    }
  }

  private int hashOf(int step) {
    S state = states.get(step);
    return state instanceof Packed ? 0 : rules.keyOf(rules.objectOf(state)).hashCode();
  }

  private S startOf(Trail trail) {
    for (S start : rules.roots(false)) {
      if (moveCosts.length > 0 && trail.passes(0, rules.objectOf(start))) {
        return start;
      }
    }
    rules.requireRepeatableStarts();
    throw new ProblemException("the path found does not begin at a start");
  }

  /** The place of the move with a rank among those that stay on the trail, or -1. */
  private int choose(ChildList children, Trail trail, int step, int rank) {
    int cheapest = -1;
    List<Integer> parallel = rank == 0 ? List.of() : new ArrayList<>();
    for (int move = 0; move < children.size(); move++) {
      boolean cheaper = cheapest < 0 || sign * children.cost(move) < sign * children.cost(cheapest);
      if ((cheaper || rank > 0) && trail.passes(step, children.made(move))) {
        cheapest = move;
        if (rank > 0) {
          parallel.add(move);
        }
      }
    }
    if (rank == 0) {
      return cheapest;
    }
    parallel.sort(Comparator.comparingDouble(children::cost));
    return rank < parallel.size() ? parallel.get(rank) : -1;
  }

  private ProblemException missingMove(Object from) {
    rules.requireRepeatable(rules.stateOf(from));
    return new ProblemException(
        "the path found makes a move that the rules do not list"
            + rules.at(from)
            + "\nThe moves must not differ between calls or between equal states, states must not"
            + " change, and predecessors must mirror successors.");
  }

  @Override
  public S get(int step) {
    return states.get(step);
  }

  @Override
  public int size() {
    return states.size();
  }

  /** The path, with its actions and its cost. */
  public Solution<S> solution() {
    if (solution == null) {
      solution = new Solution<>(states, rules.namesOf(actions, repeat), cost);
    }
    return solution;
  }

  /** Whether the heuristic says more, anywhere on the path, than the rest of the path costs. */
  public boolean disproves(Heuristic<S> heuristic) {
    double soFar = 0;
    for (int step = 0; step < moveCosts.length && !Estimates.isNone(heuristic); step++) {
      soFar += moveCosts[step];
      double total = soFar + Estimates.ask(rules.problem, heuristic, states.get(step));
      if (Costs.isLess(cost, total, Estimates.ANY_LENGTH)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the bound on rewards says less, anywhere on the path, than the rest of it earns. */
  public boolean disprovesAtMost() {
    double rest = 0;
    double size = 0;
    for (int step = moveCosts.length - 1; step > 0; step--) {
      rest += moveCosts[step];
      size += Math.abs(moveCosts[step]);
      double shortfall = rest - rules.atMost(rules.objectOf(states.get(step - 1)));
      if (shortfall > Math.min(0.5, Costs.tolerance(size, Estimates.ANY_LENGTH))) {
        return true;
      }
    }
    return false;
  }
}
