package dev.statespace.internal.engine;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How many of a batch's problems have the same rules and goals. */
public final class GoalCensus {
  private final Map<Object, Integer> announced = new ConcurrentHashMap<>();
  private final Map<Object, Integer> met = new ConcurrentHashMap<>();

  /** What problems that can share a backward search have in common. */
  public static Object keyOf(Reversible<?> problem) {
    return List.of(problem.getClass(), problem.goalKey());
  }

  /** Counts a problem that is going to be searched. */
  void announce(Problem<?> problem) {
    if (problem instanceof Reversible<?> reversible) {
      announced.merge(keyOf(reversible), 1, Integer::sum);
    }
  }

  /**
   * Notes that a problem is being searched, and gives how many share its goals: all that were
   * announced or, in a batch that is given its searches one by one, those met so far.
   */
  int sharersOf(Reversible<?> problem) {
    Object key = keyOf(problem);
    return Math.max(announced.getOrDefault(key, 0), met.merge(key, 1, Integer::sum));
  }

  boolean isAloneForGood(Reversible<?> problem) {
    return announced.getOrDefault(keyOf(problem), 0) == 1;
  }

  void clear() {
    announced.clear();
    met.clear();
  }
}
