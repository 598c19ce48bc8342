package dev.statespace.kit;

import dev.statespace.Statistics;
import java.util.Optional;

/** Lets a strategy run others in its own run. They share its limits, best solution and bound. */
public interface Portfolio {
  /** Sets up the built-in strategy with this name. */
  Algorithm begin(String strategy);

  /** Says, for the statistics, which strategy is really running and why. */
  void report(String strategy, String reason);

  /** Frees all that the algorithms so far have stored. They must not be advanced again. */
  void clear();

  /** Whether something thrown by an algorithm means that memory is full. */
  boolean isOutOfMemory(Throwable thrown);

  /** Makes a search that has not begun blind if its heuristic overestimates, and says where. */
  Optional<String> dropInadmissibleHeuristic();

  /** Makes {@link Run#shouldPause} true as soon as {@link Run#costsDiffer}. */
  void pauseWhenCostsDiffer();

  /** How many searches of the batch are known to have these rules and goals, this one too. */
  int sharers();

  /** Whether a strategy that needs predecessors can run. */
  boolean canGoBackward();

  /** Whether the caller listens to every state, and so would see a change of mind. */
  boolean isWatched();

  /** The lowest estimate of a state that a tree has met. */
  double closestEstimate();

  /** The work so far. */
  Statistics statistics();
}
