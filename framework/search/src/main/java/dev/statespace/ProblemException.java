package dev.statespace;

/**
 * A problem, a heuristic or a strategy threw or broke its contract. The message names the state,
 * and the cause is what was thrown.
 */
public final class ProblemException extends RuntimeException {
  /** A broken contract. */
  public ProblemException(String message) {
    super(message);
  }

  /** An exception in the plugin's own code. */
  public ProblemException(String message, Throwable cause) {
    super(message, cause);
  }
}
