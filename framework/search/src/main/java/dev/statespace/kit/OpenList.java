package dev.statespace.kit;

/**
 * A priority queue of a {@link SearchTree}'s nodes, lowest priority first. It passes over closed
 * nodes, so a node whose path improves is simply pushed again.
 */
public interface OpenList {
  /** Adds a node. A priority is zero or more. */
  void push(int node, double priority);

  /** Whether no open node is left. The next three methods need one. */
  boolean isEmpty();

  /** No open node here has a lower priority. It may be below the first node's by rounding. */
  double lowestPriority();

  /** The node that {@link #pop} would give. */
  int peek();

  /** Removes the first node, and leaves it open. */
  int pop();

  /** The number of entries, with those that it has yet to pass over. */
  int size();

  /** Which of the nodes with equal priority comes first. */
  enum Ties {
    /**
     * The one whose path costs most, which is likely nearest to a goal. This is the fastest, since
     * it takes the newest where those that tie are a small part of a long search.
     */
    DEEPEST,
    /** The one whose path costs least. */
    SHALLOWEST,
    /** The one pushed last. */
    NEWEST,
    /** The one pushed first. */
    OLDEST
  }
}
