package dev.statespace;

import dev.statespace.internal.ActionNames;
import java.util.List;

/**
 * A path from a start, which has been replayed against the problem's rules. It ends at a goal,
 * unless it comes from {@link Distances} or {@link Closest}.
 *
 * @param states the states passed, from the start on
 * @param actions the moves between them, one fewer
 * @param cost the sum of the moves' costs
 * @param <S> the type of the states
 */
public record Solution<S extends State>(List<S> states, List<String> actions, double cost) {
  /** Copies the lists. */
  public Solution {
    states = List.copyOf(states);
    actions = actions instanceof ActionNames ? actions : List.copyOf(actions);
  }

  /** With {@link Trait#REWARDS}: what it earns, which is the same sum. */
  public double reward() {
    return cost;
  }
}
