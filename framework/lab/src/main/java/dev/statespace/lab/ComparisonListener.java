package dev.statespace.lab;

/** Follows a comparison. Every call comes from the thread that runs it. */
public interface ComparisonListener {
  /**
   * Says what is being worked on now.
   *
   * @param done how many of the cells are finished
   * @param total how many cells there are
   */
  default void working(int done, int total, String activity) {}

  /**
   * A cell is finished, and already in {@code results.jsonl} if there is one.
   *
   * @param resumed whether the result is from an earlier run
   */
  default void finished(Result result, boolean resumed) {}

  /** Something that the user should know, which does not stop the comparison. */
  default void notice(String message) {}
}
