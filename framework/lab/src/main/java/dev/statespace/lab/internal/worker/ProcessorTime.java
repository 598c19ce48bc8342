package dev.statespace.lab.internal.worker;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The processor's time, in nanoseconds. */
final class ProcessorTime {
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private ProcessorTime() {}

  static long ofProcess() {
    return SYSTEM.getProcessCpuTime();
  }

  /** The calling thread's clock is far finer than the process's, but misses any helpers. */
  static long ofSearch(int threads) {
    return threads == 1 ? THREADS.getCurrentThreadCpuTime() : ofProcess();
  }

  /** To the millisecond. */
  static long ofCollectors() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(collector -> 1_000_000 * collector.getCollectionTime())
        .sum();
  }
}
