package dev.statespace.internal.store;

import dev.statespace.Limit;
import dev.statespace.internal.Stop;

/**
 * Notices that the heap is nearly full of live objects, before the collector spends minutes
 * scraping together the last of it. A budget cannot see this, since it does not count the objects
 * that a problem makes.
 */
public final class HeapGuard {
  private static final double SUSPECT_AFTER_COLLECTION = 0.85;
  private static final double SUSPECT_AT_ANY_TIME = 0.96;
  private static final double FULL = 0.8;

  private double previousShare;

  /** Throws {@link Stop} if the heap is full. Call it every millisecond or so. */
  public void check() {
    double share = shareInUse();
    boolean justCollected = share < previousShare;
    if (share > (justCollected ? SUSPECT_AFTER_COLLECTION : SUSPECT_AT_ANY_TIME)) {
      // Only a full collection tells live objects from old garbage.
      System.gc();
      share = shareInUse();
      if (share > FULL) {
        throw new Stop(Limit.MEMORY);
      }
    }
    previousShare = share;
  }

  private static double shareInUse() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
