package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideProblem;

/** Picks the space for a problem. */
public final class Spaces {
  private Spaces() {}

  /** The fastest space that a problem's form allows, with an audit of its own. */
  public static <S extends State> Space<S> of(Problem<S> problem, Budget budget) {
    return of(new Audit<>(problem), budget);
  }

  /** The same, for an audit's problem. */
  @SuppressWarnings("unchecked") // Each form fixes S.
  public static <S extends State> Space<S> of(Audit<S> audit, Budget budget) {
    if (audit.rules.problem instanceof PackedProblem) {
      return (Space<S>) new PackedSpace((ObjectRules<Packed>) audit.rules);
    }
    if (audit.rules.problem instanceof WideProblem) {
      return (Space<S>) new WideSpace((ObjectRules<Wide>) audit.rules, budget);
    }
    return new ObjectSpace<>(audit, budget);
  }

  /** Whether one handle stands for all the states that have the same key of distinctBy. */
  public static boolean mergesStates(Problem<?> problem) {
    return problem.distinctBy().isPresent()
        && !(problem instanceof PackedProblem || problem instanceof WideProblem);
  }

  /** What a problem's space tells a state from others by. */
  public static <S extends State> Object keyOf(Problem<S> problem, S state) {
    return mergesStates(problem) ? problem.distinctBy().orElseThrow().apply(state) : state;
  }

  /**
   * Whether predecessors lead to every state that can reach a goal. Merged states match only in the
   * moves out of them, so the moves into them may differ, unless those are the same moves.
   */
  public static boolean canGoBackward(Problem<?> problem) {
    return problem instanceof Reversible
        && (!mergesStates(problem) || problem.traits().contains(Trait.TWO_WAY));
  }
}
