package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;

/**
 * Collects the children of a block of states. Listing them all first, and only then looking them
 * up, lets the processor wait for many cache misses at once.
 */
final class Children extends Expander {
  private final Budget budget;
  private long[] states = {};
  private int size;

  Children(Space<?> space, boolean backward, StepCosts stepCosts, Budget budget) {
    super(space, backward, stepCosts);
    this.budget = budget;
  }

  @Override
  void accept(long state, int move, long cost) {
    if (size == states.length) {
      states = budget.resize(states, 2L * size + 8);
    }
    states[size++] = state;
  }

  /** The children, in the first {@link #size()} places. */
  long[] states() {
    return states;
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  /** Whether a state is a child of another. */
  boolean links(long parent, long child) {
    clear();
    expand(parent);
    for (int i = 0; i < size; i++) {
      if (states[i] == child) {
        return true;
      }
    }
    return false;
  }
}
