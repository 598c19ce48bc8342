package dev.statespace;

/** A strategy or a heuristic does not fit the problem that it was given. */
public final class CannotRunException extends UsageException {
  /** The message says what is missing. */
  public CannotRunException(String message) {
    super(message);
  }
}
