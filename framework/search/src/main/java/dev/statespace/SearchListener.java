package dev.statespace;

import org.jspecify.annotations.Nullable;

/**
 * Watches a search state by state. A search with a listener runs on one thread; one without pays
 * nothing for it. An exception from a listener ends the search and reaches the caller unchanged.
 *
 * @param <S> the type of the states
 */
public interface SearchListener<S extends State> {
  /**
   * A state as the search holds it.
   *
   * @param state the state
   * @param cost g: the cost or reward of the path to it; the number of moves, for strategies that
   *     count those
   * @param estimate h, or the bound on rewards; 0 from a strategy that uses none
   * @param priority the frontier yields low values first; on a stack, later states have lower ones
   * @param backward whether it belongs to a search from the goals
   * @param <S> the type of the states
   */
  record Node<S extends State>(
      S state, double cost, double estimate, double priority, boolean backward) {}

  /** A state joins the frontier, or gets a better path. A start has no parent. */
  default void reached(Node<S> node, @Nullable S parent) {}

  /** A state leaves the frontier, and its successors are about to be listed. */
  default void expanded(Node<S> node) {}

  /** A state leaves the frontier unexpanded: it fell off a beam, or can no longer do better. */
  default void discarded(Node<S> node) {}

  /** A state is dropped, on the frontier or before it, because another dominates it. */
  default void dominated(Node<S> node, S by) {}

  /** An iterative search empties its frontier and begins again with this bound. */
  default void restarted(double bound) {}
}
