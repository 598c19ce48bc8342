package dev.statespace.explore;

/**
 * Why an exploration stopped before the end.
 *
 * @param reason which limit it was
 * @param message the same for a person, with any detail
 */
public record Cutoff(Reason reason, String message) {
  /** The kinds of limit. */
  public enum Reason {
    /** The timeout passed. */
    TIME,
    /** The next layer would take more expansions than are allowed. */
    EXPANSIONS,
    /** The deepest allowed layer was reached. */
    DEPTH,
    /** The allowed memory, or the heap, was full. */
    MEMORY,
    /** The disk was full, or failed. The finished layers are kept. */
    DISK,
    /** The thread was interrupted. Its interrupt flag stays set. */
    INTERRUPTED
  }
}
