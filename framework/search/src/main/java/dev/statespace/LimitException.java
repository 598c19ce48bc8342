package dev.statespace;

/** A search stopped before it had the answer that was asked for. */
public final class LimitException extends RuntimeException {
  private final Limit limit;

  /** The message names the limit. */
  public LimitException(Limit limit) {
    super("the search stopped before it had the whole answer: " + limit);
    this.limit = limit;
  }

  /** What stopped it. */
  public Limit limit() {
    return limit;
  }
}
