package dev.statespace;

/** The caller asked for something that cannot be done, such as an unknown name or option. */
public class UsageException extends RuntimeException {
  /** The message says what was asked and what would work. */
  public UsageException(String message) {
    super(message);
  }
}
