package dev.statespace.internal.space;

/**
 * The engine's own code failed: every call of a problem or a heuristic is caught where it is made.
 */
public final class EngineFailure extends IllegalStateException {
  /** Wraps what the engine threw. */
  public EngineFailure(Throwable cause) {
    super(
        "statespace itself failed: "
            + cause
            + "\nThis is a bug in statespace, unless Checker finds a fault in the problem.",
        cause);
  }
}
