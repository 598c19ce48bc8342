package dev.statespace.kit;

import dev.statespace.Batch;
import dev.statespace.Need;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Statistics;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One search, as a {@link KitStrategy} sees it. A state is a {@code long} handle, and equal states
 * have equal handles. Call it only from the thread that called the strategy.
 *
 * @param <S> the type of the states
 */
public interface Run<S extends State> {
  /** The problem to solve. */
  Problem<S> problem();

  /** The moves away from the starts, with the chosen heuristic. */
  Expander forward();

  /** The moves away from the goals, for a strategy that needs {@link Need#PREDECESSORS}. */
  Expander backward();

  /** Whether a state is a goal. */
  boolean isGoal(long state);

  /**
   * Whether a path that has cost this much, with this estimate of the rest, could be within the
   * bound on cost and better than the best solution so far. Prune by this alone, since it allows
   * for rounding and tells the result whether the bound kept anything out.
   */
  boolean isWanted(double cost, double estimate);

  /**
   * Offers a solution, as the states from a start to a goal. It is replayed before it is reported.
   *
   * @return whether it was taken: it is within the bound on cost and the best so far. One that was
   *     {@link #isWanted} can still be refused, since only here is its rounding known.
   */
  boolean offer(long[] path, double cost);

  /** Tells {@link Search#onImprovement} of the best solution, as an anytime strategy does. */
  void announce();

  /** Records that no solution costs less than this, unless it has been offered. */
  void prove(double lowerBound);

  /**
   * Whether to return {@link Algorithm.Status#PAUSED} rather than expand another state. Ask before
   * each expansion.
   */
  boolean shouldPause();

  /** Adds to one of the strategy's own {@link Statistics#counters()}. */
  void count(String counter, long amount);

  /**
   * Takes bytes from the memory limit for the strategy's own structures, or gives them back if the
   * number is negative. Asking for more than {@link #memoryLeft} ends the search at that limit.
   */
  void charge(long bytes);

  /** The bytes that can still be charged. The searches of a {@link Batch} share them. */
  long memoryLeft();

  /** Reports how many states the strategy holds now, apart from those in its trees. */
  void stored(long states);

  /** A table that is built once for all the searches of a {@link Batch}, off their clocks. */
  <T> T shared(Object key, Class<T> type, Supplier<? extends T> builder);

  /** A handle's state. */
  S stateOf(long state);

  /** A state's handle. */
  long handleOf(S state);

  /** A point to {@link #release} back to. */
  int mark();

  /**
   * Frees the states that were first met after a mark, for a strategy that keeps no tree. Their
   * handles must not be used again.
   */
  void release(int mark);

  /**
   * The caller's listener. Trees, open lists and expanders tell it what happens by themselves,
   * until a strategy asks for it here in order to tell it more exactly. Ask before making a tree.
   */
  Optional<SearchListener<S>> listener();
}
