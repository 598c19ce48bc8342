package dev.statespace.kit;

import java.util.Arrays;

/**
 * The table of the states seen, each with the cheapest path known to it. A node is a state's number
 * here: they count up from 0, so that further facts can be kept in arrays.
 */
public interface SearchTree {
  /** No node: the parent of a root. */
  int NONE = -1;

  /**
   * Records a path to a state if it is the first or the cheapest so far.
   *
   * @param cost the cost of the whole path
   * @param parent the node before it, or {@link #NONE} for a root
   * @return the state's node, which is now open, or else {@link #NONE}
   */
  int relax(long state, double cost, int parent);

  /** Closes a node, lists its moves in the tree's {@link Expander}, and gives their number. */
  int expand(int node);

  /**
   * Closes a node, {@linkplain #relax relaxes} each of its moves, and tells of each child that has
   * got a new path. It is faster than the same steps made one by one, and it uses threads where the
   * search allows them.
   */
  void expand(int node, Reached reached);

  /**
   * Pops the first node of one of this tree's lists, and {@linkplain #expand(int, Reached) expands}
   * it. Where that is faster, it goes on with the nodes of the same priority, up to a goal or a
   * pause.
   */
  void expandTies(OpenList open, Reached reached);

  /** Hears of the nodes that an expansion opens. It must not expand a node itself. */
  @FunctionalInterface
  interface Reached {
    /** A node has a new path, which costs g, and its estimate is h. */
    void reached(int node, double g, double h);
  }

  /** Closes a node without expanding it. */
  void discard(int node);

  /** Whether a node has been expanded or discarded since its path last changed. */
  boolean isClosed(int node);

  /** A state's node, or {@link #NONE}. */
  int find(long state);

  /** A node's state. */
  long state(int node);

  /** g: the cost of a node's path. */
  double cost(int node);

  /** The node before this one on its path, or {@link #NONE}. */
  int parent(int node);

  /** The states from a root to a node. */
  long[] pathTo(int node);

  /** The number of nodes. */
  int size();

  /** An empty list for this tree's nodes. */
  OpenList newOpenList(OpenList.Ties ties);

  /** Gives its memory and that of its lists back. None of them may be used again. */
  void free();

  /** The solution made of a path from a start and a path from a goal that end at one state. */
  static long[] join(long[] head, long[] tail) {
    long[] path = Arrays.copyOf(head, head.length + tail.length - 1);
    for (int i = 0; i < tail.length; i++) {
      path[path.length - 1 - i] = tail[i];
    }
    return path;
  }
}
