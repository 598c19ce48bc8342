package dev.statespace.packed;

/**
 * A heuristic of finite whole numbers that can work out a state's estimate from its parent's, which
 * is often one table look-up. It is used that way on problems with whole costs.
 */
public interface IncrementalHeuristic extends PackedHeuristic {
  /** The estimate of {@code state}, which {@code move} leads to: equal to the full estimate. */
  int update(int parentEstimate, long parent, int move, long state);
}
