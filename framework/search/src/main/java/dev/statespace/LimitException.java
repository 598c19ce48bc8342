package dev.statespace;

/** A search stopped before it had the answer that was asked for. */
public class LimitException extends RuntimeException {
  private final Limit limit;

  /** The message names the limit. */
  public LimitException(Limit limit) {
    super(
        switch (limit) {
              case TIME -> "the time limit was reached";
              case EXPANSIONS -> "the limit on expansions was reached";
              case MEMORY -> "memory was full";
              case INTERRUPTED -> "the search was interrupted";
              case INCOMPLETE -> "the strategy ran out of the states that it had kept";
            }
            + " before the search had the whole answer");
    this.limit = limit;
  }

  /** For the framework's own signal, which takes no stack trace: the heap may be full. */
  protected LimitException(Limit limit, String message) {
    super(message, null, false, false);
    this.limit = limit;
  }

  /** What stopped it. */
  public final Limit limit() {
    return limit;
  }
}
