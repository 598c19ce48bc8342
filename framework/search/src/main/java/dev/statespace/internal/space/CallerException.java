package dev.statespace.internal.space;

/** Carries an exception from the caller's own listener past the code that would blame a plugin. */
public final class CallerException extends RuntimeException {
  private final RuntimeException original;

  /** Wraps what a listener threw. */
  public CallerException(RuntimeException original) {
    super(null, original, false, false);
    this.original = original;
  }

  /** What the listener threw. */
  public RuntimeException original() {
    return original;
  }
}
