package dev.statespace.internal;

import dev.statespace.Limit;

/** Unwinds a search that has reached a limit. Whoever runs the search turns it into a result. */
public final class Stop extends RuntimeException {
  private final Limit limit;

  /** No stack trace is taken: this is an outcome, and the heap may be full. */
  public Stop(Limit limit) {
    super(limit.name(), null, false, false);
    this.limit = limit;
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
