package dev.statespace.internal.batch;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How many of a batch's problems have the same rules and goals. */
public final class GoalCensus {
  private final Map<Object, Integer> announced = new ConcurrentHashMap<>();
  private final Map<Object, Integer> met = new ConcurrentHashMap<>();

  /**
   * One search's part in the census.
   *
   * @param sharers how many searches are known to have these rules and goals, this one too
   * @param batch where to keep what it learns about its goals, or null if no other could use it
   */
  public record Share(int sharers, @Nullable SharedResources batch) {}

  /** What problems that can share a backward search have in common. */
  public static Object keyOf(Reversible<?> problem) {
    return List.of(problem.getClass(), problem.goalKey());
  }

  /** The census of a batch. */
  static GoalCensus of(SharedResources batch) {
    return batch.shared(GoalCensus.class, GoalCensus.class, new Empty());
  }

  /** A class, since linking a lambda is a visible share of a short run. */
  private static final class Empty implements Supplier<GoalCensus> {
    @Override
    public GoalCensus get() {
      return new GoalCensus();
    }
  }

  /** Counts a problem that is going to be searched. */
  void announce(Problem<?> problem) {
    if (problem instanceof Reversible<?> reversible) {
      announced.merge(keyOf(reversible), 1, Integer::sum);
    }
  }

  /**
   * Notes that a problem is being searched. Its sharers are all that were announced or, in a batch
   * that is given its searches one by one, those met so far.
   */
  public static Share enter(Problem<?> problem, @Nullable SharedResources resources) {
    if (resources == null || !(problem instanceof Reversible<?> reversible)) {
      return new Share(1, null);
    }
    if (resources.instances() <= 1) {
      return new Share(1, resources);
    }
    GoalCensus census = of(resources);
    Object key = keyOf(reversible);
    int expected = census.announced.getOrDefault(key, 0);
    int sharers = Math.max(expected, census.met.merge(key, 1, Integer::sum));
    return new Share(sharers, expected == 1 ? null : resources);
  }

  void clear() {
    announced.clear();
    met.clear();
  }
}
