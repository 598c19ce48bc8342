package dev.statespace.kit;

/** One search in progress. */
@FunctionalInterface
public interface Algorithm {
  /**
   * Searches on from where it paused, until {@link Run#shouldPause} or the end. At a limit the kit
   * throws an unchecked exception: let it pass, and it becomes the result.
   */
  Status advance();

  /** Why {@link #advance} returned. */
  enum Status {
    /** There is more to do. */
    PAUSED,
    /**
     * Nothing that {@link Run#isWanted} is left. So the best solution offered is optimal, and if
     * none was offered there is none.
     */
    EXHAUSTED,
    /** It is content with the best solution offered, and claims only the bound that it proved. */
    SATISFIED,
    /** It dropped states that were wanted, and has run out of others. */
    GAVE_UP
  }
}
