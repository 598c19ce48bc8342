package dev.statespace.internal.strategy;

import dev.statespace.Trait;
import java.util.HashSet;
import java.util.Set;

/**
 * Watches a depth-first search that keeps no record of its states, for signs that it is going round
 * in circles: a very deep path, or samples that keep hitting the same states. That makes even a
 * wrongly declared {@link Trait#FEW_TRANSPOSITIONS} end, at no cost to each state.
 */
final class RepeatSampler {
  /** A prime, so that a cycle of any usual length is sampled at all its states. */
  private static final int INTERVAL = 4093;

  private static final int DEEPEST_PATH = 4096;
  private static final int FEWEST_HITS = 16;

  /** One hit in this many samples means that a state is expanded about a thousand times a pass. */
  private static final int SAMPLES_A_HIT = 8;

  private static final int MOST_SAMPLES = 1 << 16;

  private final Set<Long> samples = new HashSet<>();
  private int hits;
  private long lastSampled;

  /** The expansions until the next sample is due. */
  int untilNext(long expanded) {
    return (int) (INTERVAL - expanded % INTERVAL);
  }

  /** Takes a sample if one is due. */
  boolean isAlarmed(Walker<?> walker) {
    if (walker.expanded % INTERVAL != 0
        || walker.expanded == lastSampled
        || !walker.hasBranches()) {
      return false;
    }
    lastSampled = walker.expanded;
    if (samples.size() == MOST_SAMPLES) {
      reset();
    }
    if (!samples.add(walker.nextFingerprint())) {
      hits++;
    }
    return walker.nextDepth() > DEEPEST_PATH
        || (hits >= FEWEST_HITS && hits > samples.size() / SAMPLES_A_HIT);
  }

  void reset() {
    samples.clear();
    hits = 0;
  }
}
