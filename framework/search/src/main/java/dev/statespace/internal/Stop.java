package dev.statespace.internal;

import dev.statespace.Limit;
import dev.statespace.LimitException;

/**
 * Unwinds a search, an exploration or the building of a table that has reached a limit. Whoever
 * runs a search or an exploration turns it into a result.
 */
public final class Stop extends LimitException {
  private final boolean fullHeap;

  /** With the usual words for the limit. */
  public Stop(Limit limit) {
    this(limit, describe(limit));
  }

  /** The message completes "stopped because". */
  public Stop(Limit limit, String message) {
    this(limit, message, false);
  }

  private Stop(Limit limit, String message, boolean fullHeap) {
    super(limit, message);
    this.fullHeap = fullHeap;
  }

  /** Not a switch, which would load a class when the heap may be full. */
  private static String describe(Limit limit) {
    if (limit == Limit.MEMORY) {
      return "the memory is full";
    }
    return limit == Limit.INTERRUPTED ? "it was interrupted" : "a limit was reached";
  }

  /** The stop for a heap that is full, whatever the search's own budget has left. */
  public static Stop atFullHeap() {
    return new Stop(Limit.MEMORY, describe(Limit.MEMORY), true);
  }

  public boolean isFullHeap() {
    return fullHeap;
  }

  /** Whether something thrown means that the budget or the heap is full. */
  public static boolean isMemory(Throwable thrown) {
    return thrown instanceof OutOfMemoryError
        || (thrown instanceof Stop stop && stop.limit() == Limit.MEMORY);
  }
}
