package dev.statespace.explore;

/** Follows an exploration as it goes. */
@FunctionalInterface
public interface LayerListener {
  /** The layer at this depth is finished, and has this many states. */
  void finished(int depth, long states);
}
