package dev.statespace;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The rules of one search: a start, a goal and the moves. Everything else is optional.
 *
 * <p>A problem does not change while it is searched: the same state always has the same successors,
 * in the same order. {@link Reversible} and {@link OnGrid} add further abilities, and {@link
 * dev.statespace.packed.PackedProblem} is the faster form.
 *
 * @param <S> the type of the states
 */
public interface Problem<S extends State> {
  /** Where the search begins. */
  S start();

  /** Whether reaching this state solves the problem. */
  boolean isGoal(S state);

  /** The moves that can be made from a state. */
  List<Successor<S>> successors(S state);

  /** Every state that a solution may begin at. Override it when there are several. */
  default List<S> starts() {
    S start = start();
    if (start == null) {
      throw new ProblemException("start() returned null");
    }
    return List.of(start);
  }

  /** The estimate that guides a search unless its caller names another. */
  default Heuristic<S> heuristic() {
    return Heuristic.none();
  }

  /** With {@link Trait#REWARDS}: no way on from this state earns more. It may be infinite. */
  default double atMost(S state) {
    return Double.POSITIVE_INFINITY;
  }

  /** Which states make others needless, in a search for one best solution. */
  default Optional<Dominance<S>> dominance() {
    return Optional.empty();
  }

  /**
   * A key for each state. States with equal keys are one state to a search, as under a symmetry, so
   * both or neither must be a goal, and their moves must match. A packed or wide problem's bits are
   * its key already, and most strategies go by those.
   */
  default Optional<Function<S, ?>> distinctBy() {
    return Optional.empty();
  }

  /** What the engine may assume. A false declaration can make an answer wrong. */
  default Set<Trait> traits() {
    return Set.of();
  }

  /** The most that a solution may cost under the rules themselves, such as a judge's 10 moves. */
  default double costBound() {
    return Double.POSITIVE_INFINITY;
  }

  /** The most moves that a solution may make under the rules themselves, whatever they cost. */
  default int moveBound() {
    return Integer.MAX_VALUE;
  }

  /** A cheap proof that no solution exists, such as parity, in words. It spares the search. */
  default Optional<String> whyUnsolvable() {
    return Optional.empty();
  }

  /** A picture of a state for a person, on one line or several. */
  default String draw(S state) {
    return state.toString();
  }

  /**
   * A state on one line, for a list of them. By default, its picture with {@code /} between rows.
   */
  default String drawOnOneLine(S state) {
    return String.join("/", draw(state).lines().toList());
  }

  /**
   * The same problem with every legal move, if this one leaves out or merges moves that no optimal
   * solution needs. Its states may differ. Questions such as {@link Search#distances} see only the
   * moves that a problem lists, so the command line puts them to this one.
   */
  default Problem<?> unpruned() {
    return this;
  }

  /** The text of an input file for the same problem, but starting at the given state. */
  default Optional<String> asInput(S state) {
    return Optional.empty();
  }

  /** A solution as this puzzle's players write it, such as Sokoban's LURD string. */
  default Optional<String> notation(Solution<S> solution) {
    return Optional.empty();
  }
}
