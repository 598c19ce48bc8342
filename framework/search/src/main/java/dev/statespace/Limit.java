package dev.statespace;

/** What stopped a search before it finished. */
public enum Limit {
  /** The timeout passed. */
  TIME,
  /** The allowed expansions were used. */
  EXPANSIONS,
  /** The allowed memory, or the heap, was full. */
  MEMORY,
  /** The thread was interrupted. Its interrupt flag stays set. */
  INTERRUPTED,
  /** The strategy discarded states and then ran out of them, as a beam can: that proves nothing. */
  INCOMPLETE
}
