package dev.statespace.internal.engine;

import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.space.ObjectRules;
import java.util.List;

/** Tells a listener what happens to paths, in the problem's own terms: costs or rewards. */
record WalkReporter<S extends State>(SearchListener<S> listener, ObjectRules<S> rules) {
  void reached(Walk walk) {
    listener.reached(node(walk), walk.parent == null ? null : rules.stateOf(walk.parent.object));
  }

  void reached(List<? super Walk> walks, int first) {
    walks.subList(first, walks.size()).forEach(walk -> reached((Walk) walk));
  }

  void dropped(Walk walk, Walk better) {
    if (!rules.keyOf(walk.object).equals(rules.keyOf(better.object))) {
      listener.dominated(node(walk), rules.stateOf(better.object));
    }
    listener.discarded(node(walk));
  }

  SearchListener.Node<S> node(Walk walk) {
    double sign = rules.problem.traits().contains(Trait.REWARDS) ? -1 : 1;
    double estimate = Double.isFinite(walk.total) ? walk.total - walk.cost : 0;
    return new SearchListener.Node<>(
        rules.stateOf(walk.object),
        sign * walk.cost + 0.0,
        sign * estimate + 0.0,
        walk.cost + estimate,
        false);
  }
}
