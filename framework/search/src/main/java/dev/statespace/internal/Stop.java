package dev.statespace.internal;

import dev.statespace.Limit;

/** Unwinds a search that has reached a limit. Whoever runs the search turns it into a result. */
public final class Stop extends RuntimeException {
  private final Limit limit;
  private final boolean fullHeap;

  /** No stack trace is taken: this is an outcome, and the heap may be full. */
  public Stop(Limit limit) {
    this(limit, false);
  }

  private Stop(Limit limit, boolean fullHeap) {
    super(limit.name(), null, false, false);
    this.limit = limit;
    this.fullHeap = fullHeap;
  }

  /** The stop for a heap that is full, whatever the search's own budget has left. */
  public static Stop atFullHeap() {
    return new Stop(Limit.MEMORY, true);
  }

  public boolean isFullHeap() {
    return fullHeap;
  }

  /** Whether something thrown means that the budget or the heap is full. */
  public static boolean isMemory(Throwable thrown) {
    return thrown instanceof OutOfMemoryError
        || (thrown instanceof Stop stop && stop.limit == Limit.MEMORY);
  }

  /** The limit that was reached. */
  public Limit limit() {
    return limit;
  }
}
