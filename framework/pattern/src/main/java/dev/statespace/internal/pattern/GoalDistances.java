package dev.statespace.internal.pattern;

/** A finished table. */
public interface GoalDistances {
  /** The cost from a state to the nearest goal; infinite if it reaches none. */
  double of(long state);

  /** The memory that it takes. */
  long bytes();
}
