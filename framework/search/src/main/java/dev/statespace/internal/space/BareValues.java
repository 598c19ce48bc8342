package dev.statespace.internal.space;

import dev.statespace.State;

/**
 * A problem whose states only wrap values. A search goes by the values, and so makes neither the
 * wrappers nor the names of the actions.
 *
 * @param <S> the type of the states
 */
public interface BareValues<S extends State> {
  /** A state's value. */
  Object unwrap(S state);

  /** A value's state. */
  S wrap(Object value);

  /** Whether a value's state is a goal. */
  boolean isGoalValue(Object value);

  /** Adds the moves out of a value, or into it. */
  void push(Object value, boolean backward, ChildList children);
}
