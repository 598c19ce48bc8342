package dev.statespace.internal.engine;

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

  /** The count of expansions at which the next sample is due. */
  long nextAt(long expanded) {
    return expanded - expanded % INTERVAL + INTERVAL;
  }

  /** Takes a sample if one is due. */
  boolean isAlarmed(BoundedDepthFirst<?> walk, long expanded) {
    if (expanded / INTERVAL == lastSampled || !walk.hasBranches()) {
      return false;
    }
    lastSampled = expanded / INTERVAL;
    if (samples.size() == MOST_SAMPLES) {
      reset();
    }
    if (!samples.add(walk.nextFingerprint())) {
      hits++;
    }
    return walk.nextDepth() > DEEPEST_PATH
        || (hits >= FEWEST_HITS && hits > samples.size() / SAMPLES_A_HIT);
  }

  void reset() {
    samples.clear();
    hits = 0;
  }
}
