package dev.statespace.lab.internal.store;

import dev.statespace.internal.wording.Words;

/** How a cell ended. */
public enum Outcome {
  /** The search finished with a solution. */
  SOLVED,
  /** It proved that there is no solution. */
  UNSOLVABLE,
  /** It proved that there is none within the bound on cost. */
  NONE_WITHIN_BOUND,
  /** It stopped at a limit, perhaps with a solution in hand. */
  LIMIT_REACHED,
  /** The pairing cannot run on this instance. */
  SKIPPED,
  /** Some code threw, hung, exited or filled the heap. */
  ERROR;

  /** Whether the instance was answered. A proof that there is no solution is an answer. */
  public boolean isAnswer() {
    return this == SOLVED || this == UNSOLVABLE || this == NONE_WITHIN_BOUND;
  }

  /** The word for it in JSON and CSV, such as {@code limit-reached}. */
  public String label() {
    return Words.of(this);
  }
}
