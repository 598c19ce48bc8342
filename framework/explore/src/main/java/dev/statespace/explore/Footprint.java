package dev.statespace.explore;

import java.time.Duration;

/**
 * What an exploration took.
 *
 * @param storage where the layers were kept
 * @param time the wall time of this run
 * @param peakBytes the most that its own structures held in this process
 * @param peakDiskBytes the most that its files held in the work folder
 * @param resumedLayers how many layers came from an earlier run's checkpoints
 */
public record Footprint(
    Storage storage, Duration time, long peakBytes, long peakDiskBytes, int resumedLayers) {
  /** The ways of keeping layers. */
  public enum Storage {
    /** Every state in a hash table. */
    TABLE,
    /** One bit for each index of a dense problem, and two layers in arrays. */
    ONE_BIT,
    /** Two bits for each index of a dense problem, and nothing else. */
    TWO_BITS,
    /** Sorted, compressed files. */
    DISK,
    /** Sorted, compressed blocks on the executors of a cluster. */
    CLUSTER
  }
}
