package dev.statespace.benchmarks;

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
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
