package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.internal.batch.GoalCensus;
import dev.statespace.internal.store.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a search keeps for its {@link Statistics} and for its result at a limit.
 *
 * @param <S> the type of the states
 */
public final class Tally<S extends State> {
  /** A tree, whose figures it reads when it needs them. */
  interface Counted {
    /** The number of states that it holds. */
    int stored();

    long reexpanded();
  }

  private static final String REEXPANDED = "reexpanded";

  private final List<Counted> trees = new ArrayList<>();
  private final Map<String, Long> counters = new HashMap<>();
  private String label = "";
  private String reason = "";
  private long outsideTrees;
  private long mostStored;
  private boolean hadTrees;
  private long earlierReexpanded;
  private boolean bytesEstimated;
  private @Nullable S closest;
  private double lowestEstimate = Double.POSITIVE_INFINITY;
  private GoalCensus.@Nullable Share goalShare;

  /** Records which strategy is really running, and why. */
  public void chose(String strategy, String why) {
    label = strategy;
    reason = why;
  }

  /** The value of one of the strategies' counters. */
  private long counter(String name) {
    return counters.getOrDefault(name, 0L);
  }

  /** The lowest estimate of a state that a tree has met. */
  double lowestEstimate() {
    return lowestEstimate;
  }

  String label() {
    return label;
  }

  void count(String name, long amount) {
    counters.put(name, counter(name) + amount);
  }

  void stored(long states) {
    outsideTrees = states;
    mostStored = Math.max(mostStored, states);
  }

  void add(Counted tree) {
    trees.add(tree);
    hadTrees = true;
  }

  void noteEstimatedBytes() {
    bytesEstimated = true;
  }

  void noteClosest(S state, double estimate) {
    if (estimate < lowestEstimate) {
      lowestEstimate = estimate;
      closest = state;
    }
  }

  Optional<S> closest() {
    return Optional.ofNullable(closest);
  }

  GoalCensus.Share goalShare(Settings<S> settings) {
    if (goalShare == null) {
      goalShare = GoalCensus.enter(settings.problem, settings.shared);
    }
    return goalShare;
  }

  /** Keeps the trees' figures and lets the trees go. It allocates nothing: the heap may be full. */
  void retireTrees() {
    mostStored = mostStored();
    earlierReexpanded = reexpanded();
    trees.clear();
    outsideTrees = 0;
  }

  Statistics statistics(Meter meter, Budget budget, Clock clock) {
    Map<String, Long> all = new HashMap<>(counters);
    if (hadTrees) {
      all.put(REEXPANDED, counter(REEXPANDED) + reexpanded());
    }
    return new Statistics(
        label,
        reason,
        meter.expanded,
        meter.generated,
        mostStored(),
        budget.peak(),
        Duration.ofNanos(clock.elapsedNanos()),
        Duration.ofNanos(clock.setupNanos()),
        all,
        bytesEstimated);
  }

  private long mostStored() {
    long stored = outsideTrees;
    for (int i = 0; i < trees.size(); i++) {
      stored += trees.get(i).stored();
    }
    return Math.max(mostStored, stored);
  }

  private long reexpanded() {
    long sum = earlierReexpanded;
    for (int i = 0; i < trees.size(); i++) {
      sum += trees.get(i).reexpanded();
    }
    return sum;
  }
}
