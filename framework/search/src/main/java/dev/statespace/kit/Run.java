package dev.statespace.kit;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Need;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchListener;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One search, as a {@link KitStrategy} sees it. A state is a {@code long} handle, and equal states
 * have equal handles. As an objective, it is the cost. Call it only from the thread that called the
 * strategy.
 *
 * @param <S> the type of the states
 */
public interface Run<S extends State> extends Objective<S> {
  /** The problem to solve. */
  Problem<S> problem();

  /** Whether the problem declares a trait. */
  boolean has(Trait trait);

  /** The chosen heuristic, toward the goals or the starts, whether or not the strategy uses it. */
  Heuristic<S> heuristic(boolean toStart);

  /** The moves away from the starts, with the chosen heuristic. */
  Expander forward();

  /** The moves away from the goals, for a strategy that needs {@link Need#PREDECESSORS}. */
  Expander backward();

  /**
   * Paths to grow, for a strategy that {@linkplain KitStrategy#canMaximize can maximise}. Here and
   * in {@link #isWanted} and {@link #prove}, a reward counts as a negative cost.
   *
   * @param remembers whether to drop a path that an earlier one dominates or repeats. Of layers it
   *     soon keeps only two, if each state turns out to have one depth.
   */
  Candidates newCandidates(boolean remembers);

  /** Whether a state is a goal. */
  boolean isGoal(long state);

  /** {@link #offer(List, double)}, for a path of handles. */
  boolean offer(long[] path, double cost);

  /** The states of a path of handles that begins at a start. */
  List<S> pathOf(long[] path);

  /** The objective of a search that counts moves, to use in place of this one. */
  Objective<S> countingMoves();

  /** Tells {@link Search#onImprovement} of the best solution, as an anytime strategy does. */
  void announce();

  /**
   * Whether to return {@link Algorithm.Status#PAUSED} rather than expand another state. Ask before
   * each expansion.
   */
  boolean shouldPause();

  /** Makes {@link #shouldPause} true no later than after so many more expansions. */
  void pauseAfter(long expansions);

  /** Whether two of the moves seen so far differ in cost. */
  boolean costsDiffer();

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

  /** An empty column, charged to the memory limit. */
  Column newColumn();

  /** A depth-first walk from the starts, which shows each state that it comes to to a visitor. */
  Descent newDescent(
      Objective<S> objective, Descent.Style style, Descent.Table table, Descent.Visitor visitor);

  /** The states around the goals, for a strategy that needs {@link Need#PREDECESSORS}. */
  Perimeter perimeter();

  /** What a strategy needs in order to run others. */
  Portfolio portfolio();
}
