package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.internal.wording.Numbers;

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

  /** The error for the user. {@code how} says how the search came to the state, or is empty. */
  @SuppressWarnings("unchecked") // The state is this problem's.
  public <S extends State> ProblemException explain(Problem<S> problem, String how) {
    return new ProblemException(
        "an estimate must be zero or more, but the heuristic says "
            + Numbers.format(estimate)
            + Faults.at(problem, (S) state)
            + how);
  }
}
