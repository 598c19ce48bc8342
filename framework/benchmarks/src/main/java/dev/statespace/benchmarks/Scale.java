package dev.statespace.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

/** Weighs a search from outside: the live heap when it first meets the goal, less that before. */
final class Scale implements Runnable {
  private long before;
  private long held;

  /** Takes the empty weight. */
  void tare() {
    before = liveBytes();
  }

  @Override
  public void run() {
    if (held == 0) {
      held = liveBytes() - before;
    }
  }

  long bytes() {
    return held;
  }

  private static long liveBytes() {
    System.gc();
    long bytes = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage afterCollection = pool.getCollectionUsage();
      bytes += afterCollection == null ? 0 : afterCollection.getUsed();
    }
    return bytes;
  }
}
