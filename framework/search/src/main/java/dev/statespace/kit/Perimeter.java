package dev.statespace.kit;

/**
 * A backward uniform-cost search from the goals, which the searches of a batch share and grow.
 * Every state nearer to a goal than its radius is in it, with the exact distance.
 */
public interface Perimeter {
  /** An algorithm that grows this and advances another in turn. Only that one may read this. */
  Algorithm takingTurnsWith(Algorithm forward);

  /** No state outside is nearer to a goal than this. It is infinite once none can reach a goal. */
  double radius();

  /**
   * Offers the solution through a forward node, if this has its state.
   *
   * @return the least cost that it knows from there to a goal; infinite if it knows none
   */
  double meet(SearchTree tree, int node);
}
