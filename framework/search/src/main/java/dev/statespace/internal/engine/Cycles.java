package dev.statespace.internal.engine;

import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds cycles at almost no cost, by looking along a path only when it is twice as long as the last
 * one looked at. A cycle that the search keeps following makes paths of every length.
 */
final class Cycles<S extends State> {
  private final ObjectRules<S> rules;
  private final Meter meter;
  private final Budget budget;
  private final boolean limitsMoves;

  /** The keys of states that lead to no goal, and lie on or beyond a cycle that gains. */
  private final Set<Object> hopeless = new HashSet<>();

  private int nextLength = 4;
  private boolean seen;

  Cycles(ObjectRules<S> rules, Meter meter, Budget budget, boolean limitsMoves) {
    this.rules = rules;
    this.meter = meter;
    this.budget = budget;
    this.limitsMoves = limitsMoves;
  }

  boolean areSeen() {
    return seen;
  }

  boolean isHopeless(Object object) {
    return !hopeless.isEmpty() && hopeless.contains(rules.keyOf(object));
  }

  /** Whether a path ends at a state that it has passed before, and has gained nothing since. */
  boolean isDetour(Walk walk) {
    Object key = rules.keyOf(walk.object);
    for (Walk before = walk.parent; before != null; before = before.parent) {
      if (!walk.beats(before) && key.equals(rules.keyOf(before.object))) {
        return true;
      }
    }
    return false;
  }

  /** Hears of a path that is about to be extended, and throws if no solution can be the best. */
  void watch(Walk walk) {
    if (walk.moves >= nextLength && !isHopeless(walk.object)) {
      lookAlong(walk);
    }
  }

  private void lookAlong(Walk walk) {
    Map<Object, Walk> later = new HashMap<>();
    for (Walk at = walk; at != null; at = at.parent) {
      Walk again = later.put(rules.keyOf(at.object), at);
      seen |= again != null;
      if (again != null && again.beats(at) && !limitsMoves) {
        if (leadsToGoal(at.object)) {
          throw endless(at, again);
        }
        return;
      }
    }
    nextLength = 2 * walk.moves;
  }

  /** If it does not, all that it leads to is noted as hopeless. */
  private boolean leadsToGoal(Object from) {
    if (rules.problem.traits().contains(Trait.ENDS_ANYWHERE)) {
      return true;
    }
    ChildList children = rules.newList(null);
    Deque<Object> open = new ArrayDeque<>(List.of(from));
    while (!open.isEmpty()) {
      Object object = open.remove();
      if (rules.isGoal(object)) {
        return true;
      }
      if (hopeless.add(rules.keyOf(object))) {
        meter.countExpansion();
        budget.charge(2 * Walk.BYTES);
        children.clear();
        rules.list(object, false, children);
        for (int move = 0; move < children.size(); move++) {
          open.add(Objects.requireNonNull(children.object(move)));
        }
      }
    }
    return false;
  }

  private ProblemException endless(Walk first, Walk last) {
    Deque<S> cycle = new ArrayDeque<>();
    for (Walk at = last; at != null && at.moves >= first.moves; at = at.parent) {
      cycle.push(rules.stateOf(at.object));
    }
    String gain = Numbers.format(first.cost - last.cost);
    return Faults.cycle(
        "no solution earns most, since this cycle earns " + gain + " each time round",
        rules.problem,
        new ArrayList<>(cycle));
  }
}
