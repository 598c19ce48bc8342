package dev.statespace;

/** A search stopped before it had the answer that was asked for. */
public final class LimitException extends RuntimeException {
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

  /** What stopped it. */
  public Limit limit() {
    return limit;
  }
}
