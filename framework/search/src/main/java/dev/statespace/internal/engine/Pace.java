package dev.statespace.internal.engine;

import java.util.Arrays;

/**
 * Times a search alone and with helpers in turn, and says how many states to share at a time. The
 * clock may decide, since the results are the same either way. Medians leave out collections.
 */
final class Pace {
  private static final double NANOS_A_SAMPLE = 1.5e6;
  private static final int LARGEST_BLOCK = 4096;
  private static final int SMALLEST_BLOCK = 8;
  private static final int SAMPLES_A_ROUND = 7;

  /** A quicker expansion costs less than handing it to another core does. */
  private static final double LEAST_NANOS = 250;

  private static final long FIRST_USED = System.nanoTime();

  /**
   * What it must cost besides, a second after that. The JIT needs the spare core at first, and
   * rules that it has not compiled only seem slow.
   */
  private static final double LEAST_NANOS_WHILE_COLD = 3000;

  /**
   * And a second into the search. A trial that fails loses some 10 ms, which must be a small part
   * of the search so far, unless the rules are so costly that it can hardly fail.
   */
  private static final double LEAST_NANOS_WHILE_SHORT = 20;

  private static final double COLDEST_SECONDS = 0.3;
  private static final double WORTHWHILE = 0.95;
  private static final int SHARED_ROUNDS = 24;
  private static final int MOST_ROUNDS_ALONE = 128;

  private final double[] samples = new double[SAMPLES_A_ROUND];
  private int sampled;
  private final long began = System.nanoTime();
  private long lastNanos = began;
  private long lastExpanded;
  private double nanosEach = NANOS_A_SAMPLE / SMALLEST_BLOCK;
  private double nanosAlone;
  private boolean sharing;
  private int roundsLeft = 1;
  private int losses;
  private int patience = 1;

  /** Takes a sample, and says whether to share the next block. */
  boolean shouldShare(long expanded) {
    long now = System.nanoTime();
    samples[sampled++] = (double) (now - lastNanos) / Math.max(1, expanded - lastExpanded);
    lastNanos = now;
    lastExpanded = expanded;
    if (sampled == SAMPLES_A_ROUND) {
      sampled = 0;
      Arrays.sort(samples);
      nanosEach = samples[SAMPLES_A_ROUND / 2];
      endRound();
    }
    return sharing;
  }

  /** How many states to expand before the next sample. */
  int blockSize() {
    return (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, NANOS_A_SAMPLE / nanosEach));
  }

  private void endRound() {
    if (!sharing) {
      nanosAlone = nanosEach;
      sharing = --roundsLeft <= 0 && nanosAlone >= leastNanosToShare();
      roundsLeft = sharing ? SHARED_ROUNDS : Math.max(0, roundsLeft);
      losses = 0;
      return;
    }
    losses = nanosEach > WORTHWHILE * nanosAlone ? losses + 1 : 0;
    // One loss is forgiven, since the shared code is at first not compiled.
    if (losses > 1 || --roundsLeft == 0) {
      boolean lostAtOnce = roundsLeft >= SHARED_ROUNDS - 1;
      patience = lostAtOnce ? Math.min(MOST_ROUNDS_ALONE, 2 * patience) : 1;
      roundsLeft = patience;
      sharing = false;
    }
  }

  private double leastNanosToShare() {
    double warm = Math.max(COLDEST_SECONDS, (lastNanos - FIRST_USED) / 1e9);
    double searched = (lastNanos - began) / 1e9;
    return LEAST_NANOS
        + LEAST_NANOS_WHILE_COLD / (warm * warm)
        + LEAST_NANOS_WHILE_SHORT / (searched * searched);
  }
}
