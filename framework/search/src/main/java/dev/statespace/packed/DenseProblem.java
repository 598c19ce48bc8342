package dev.statespace.packed;

/**
 * A packed problem that numbers its states from 0 with few gaps, so that a large search keeps them
 * in a flat array and not in a hash table. By default a state is its own index.
 */
public interface DenseProblem extends PackedProblem {
  /** One more than the largest index. */
  long indexSize();

  /** A number below {@link #indexSize()} that no other state has. */
  default long index(long state) {
    return state;
  }

  /** The state with this index. */
  default long stateAt(long index) {
    return index;
  }
}
