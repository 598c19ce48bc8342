package dev.statespace.internal.store;

import dev.statespace.internal.Stop;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/**
 * Notices that the heap is full of live objects, before the collector spends minutes scraping
 * together the last of it. A budget cannot see this, since it does not count the objects that a
 * problem makes.
 *
 * <p>A full heap alone proves nothing, since it may hold other work's garbage. The sign is that it
 * stays full while collecting takes most of the time.
 */
public final class HeapGuard {
  private static final double FULL = 0.85;
  private static final long FUTILE_MILLIS = 1000;
  private static final int FUTILE_COLLECTIONS = 2;

  private boolean full;
  private long fullSince;
  private long collectingThen;
  private long collectionsThen;

  /** Throws {@link Stop} if the heap is full. Call it every few milliseconds. */
  public void check() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() < FULL * runtime.maxMemory()) {
      full = false;
      return;
    }
    long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    long collecting = 0;
    long collections = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // A concurrent collector's cycles run beside the search, and take none of its time.
      if (!collector.getName().endsWith("Cycles")) {
        collecting += collector.getCollectionTime();
        collections += collector.getCollectionCount();
      }
    }
    if (full && now - fullSince < FUTILE_MILLIS) {
      return;
    }
    if (full && 4 * (collecting - collectingThen) > 3 * (now - fullSince)) {
      if (collections - collectionsThen >= FUTILE_COLLECTIONS) {
        throw Stop.atFullHeap();
      }
      return;
    }
    full = true;
    fullSince = now;
    collectingThen = collecting;
    collectionsThen = collections;
  }
}
