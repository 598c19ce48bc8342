package dev.statespace.internal.engine;

import dev.statespace.Heuristic;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.space.BadEstimate;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Estimates;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.ObjectRules;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes longer paths on one thread, and keeps what the search's own thread must hear of. */
final class Extender<S extends State> {
  final ChildList children;

  /** The highest total that is wanted. */
  double ceiling;

  @Nullable Walk bestSolution;
  long generated;
  boolean cutByCeiling;

  final ObjectRules<S> rules;
  private final Heuristic<S> heuristic;
  private final Cycles<S> cycles;
  final int maxMoves;
  private final boolean rewards;
  final boolean endsAnywhere;
  private final boolean whole;

  Extender(ObjectRules<S> rules, Heuristic<S> heuristic, Cycles<S> cycles, int maxMoves) {
    this.rules = rules;
    this.heuristic = heuristic;
    this.cycles = cycles;
    this.maxMoves = maxMoves;
    children = rules.newList(null);
    Set<Trait> traits = rules.problem.traits();
    rewards = traits.contains(Trait.REWARDS);
    endsAnywhere = rewards && traits.contains(Trait.ENDS_ANYWHERE);
    whole = traits.contains(Trait.WHOLE_COSTS) || traits.contains(Trait.UNIT_COSTS);
  }

  /** One for another thread. */
  Extender<S> copy() {
    return new Extender<>(rules, heuristic, cycles, maxMoves);
  }

  void extend(Walk walk, List<? super Walk> longer) {
    walk.extended = true;
    children.clear();
    rules.list(walk.object, false, children);
    for (int move = 0; move < children.size(); move++) {
      reach(Objects.requireNonNull(children.object(move)), walk, costOf(children, move), longer);
    }
  }

  double costOf(ChildList moves, int move) {
    return rewards ? 0 - moves.cost(move) : moves.cost(move);
  }

  void reach(Object object, @Nullable Walk parent, double step, List<? super Walk> wanted) {
    generated++;
    double cost = parent == null ? 0 : parent.cost + step;
    if (rewards && Double.isInfinite(cost)) {
      throw new ProblemException(
          "the rewards add up to more than a double holds" + rules.at(object));
    }
    boolean isGoal = !endsAnywhere && rules.isGoal(object);
    if ((isGoal || endsAnywhere)
        && isWithinCeiling(cost)
        && (bestSolution == null || cost < bestSolution.cost)) {
      bestSolution = new Walk(object, parent, step, 0);
    }
    if (!isGoal && (parent == null ? 0 : parent.moves + 1) < maxMoves) {
      double estimate = estimate(object);
      if (mayImprove(cost, estimate) && !cycles.isHopeless(object)) {
        wanted.add(new Walk(object, parent, step, estimate));
      }
    }
  }

  boolean mayImprove(double cost, double estimate) {
    return estimate < Double.POSITIVE_INFINITY && isWithinCeiling(cost + estimate);
  }

  boolean isWithinCeiling(double total) {
    cutByCeiling |= total > ceiling;
    return total <= ceiling;
  }

  double estimate(Object object) {
    double estimate =
        rewards
            ? 0 - rules.atMost(object)
            : Estimates.ask(rules.problem, heuristic, rules.stateOf(object));
    if (rewards ? Double.isNaN(estimate) : !(estimate >= 0)) {
      throw rewards
          ? new ProblemException("atMost is not a number" + rules.at(object))
          : Faults.explain(new BadEstimate(rules.stateOf(object), estimate), rules.problem, "");
    }
    return whole ? Estimator.roundedUp(estimate) : estimate;
  }
}
