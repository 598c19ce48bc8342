package dev.statespace.internal.space;

import dev.statespace.State;

/** An illegal estimate, on its way out to where the move that led to its state is known. */
public final class BadEstimate extends RuntimeException {
  private final transient State state;
  private final double estimate;

  /** An estimate that is negative or not a number. */
  public BadEstimate(State state, double estimate) {
    super(null, null, false, false);
    this.state = state;
    this.estimate = estimate;
  }

  State state() {
    return state;
  }

  double estimate() {
    return estimate;
  }
}
