package dev.statespace.kit;

/** Lists moves and estimates costs in one direction. It holds the moves of one state at a time. */
public interface Expander {
  /** The starts, or backward the goals. A state may be among them twice. */
  long[] roots();

  /**
   * The estimate of the cost to a goal, or backward to a start. It is infinite at a dead end, and
   * zero for a strategy that uses no heuristic. Backward it is zero too if the strategy needs a
   * consistent heuristic and the problem has none that way.
   */
  double estimate(long state);

  /**
   * Lists a state's moves, counted and checked, and gives their number. They are numbered from 0,
   * and replace those listed before. With a tree, call {@link SearchTree#expand} instead.
   */
  int expand(long state);

  /** The state that one of the listed moves leads to. */
  long state(int move);

  /** What one of the listed moves costs. */
  double cost(int move);

  /** The estimate of the state that one of the listed moves leads to, incrementally if it can. */
  double estimateAfter(int move);

  /**
   * An empty tree that grows in this direction.
   *
   * @param reopens whether a closed node opens again when a cheaper path reaches it
   */
  SearchTree newTree(boolean reopens);

  /** The lowest estimate of a root. */
  double lowestEstimate();

  /** A set of the roots, which grows in this direction. */
  SeenStates newSeenStates();
}
