package dev.statespace.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows paths a move at a time, with costs of either sign. It offers each solution that it meets,
 * and gives back only the other paths that are {@linkplain Run#isWanted wanted}, within the limit
 * on moves. It sees to cycles too, so a search of a finite space ends. A path takes memory only
 * while the strategy holds it, or while it is remembered.
 */
public interface Candidates {
  /** Forgets all paths, and gives the empty ones. */
  List<Candidate> starts();

  /** Appends the paths that are one move longer than this one. */
  void extend(Candidate path, List<Candidate> longer);

  /**
   * Extends a path, and perhaps its children and theirs, depth-first and far faster than one by
   * one. It appends those that are still to be extended, the deepest last.
   */
  void dive(Candidate path, List<Candidate> longer);

  /**
   * The paths that are one move longer than those of a layer, without any that another dominates or
   * repeats. It uses the run's threads, and gives the same list for any number of them.
   *
   * @return null if the search should pause: call it again later with the same layer
   */
  @Nullable List<Candidate> extendAll(List<Candidate> layer);

  /** Whether a path is still wanted, and no later one has dominated it. If not, it is discarded. */
  boolean isCurrent(Candidate path);

  /** Tells the listener that a path will not be extended. */
  void discard(Candidate path);

  /** How many paths were dropped because another dominates or repeats them. */
  long dropped();

  /** Whether it has yet to see a cycle, or a path dropped for one of another length. */
  boolean isLayered();
}
