package dev.statespace.internal.support;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Calls its listeners every few milliseconds, from one thread that ends when it has none. A search
 * can then notice its limits promptly without reading the clock, however slow its steps become.
 */
public final class Ticker implements Runnable {
  private static final long PERIOD_NANOS = 4_000_000;
  private static final int IDLE_TICKS = 25;
  private static final Set<Runnable> LISTENERS = new HashSet<>();
  private static boolean running;

  private Ticker() {}

  /** Adds a listener, which must return at once. */
  public static synchronized void add(Runnable listener) {
    if (!running) {
      Thread thread = new Thread(null, new Ticker(), "statespace-ticker", 0, false);
      thread.setDaemon(true);
      thread.start();
      running = true;
    }
    LISTENERS.add(listener);
  }

  /** Removes a listener. */
  public static synchronized void remove(Runnable listener) {
    LISTENERS.remove(listener);
  }

  @Override
  public void run() {
    for (int idle = 0; idle >= 0; ) {
      LockSupport.parkNanos(PERIOD_NANOS);
      Thread.interrupted();
      try {
        idle = tick(idle);
      } catch (OutOfMemoryError full) {
        // The searches still depend on it, and they will free the heap.
        idle = 0;
      }
    }
  }

  /** Gives the number of idle ticks in a row, or -1 to end. */
  private static synchronized int tick(int idle) {
    for (Runnable listener : LISTENERS) {
      listener.run();
    }
    if (!LISTENERS.isEmpty()) {
      return 0;
    }
    running = idle < IDLE_TICKS;
    return running ? idle + 1 : -1;
  }
}
