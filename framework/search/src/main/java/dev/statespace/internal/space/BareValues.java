package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.StateSpace.Sink;
import dev.statespace.internal.records.Interner;
import dev.statespace.packed.Moves;

/**
 * A problem whose states only wrap values. A search goes by the values, and so makes neither the
 * wrappers nor the names of the actions.
 *
 * @param <S> the type of the states
 */
public interface BareValues<S extends State> {
  /** A class from among those that hold any problem's rules. */
  static Class<?> authorOf(Problem<?> problem) {
    return problem instanceof BareValues<?> bare ? bare.author() : problem.getClass();
  }

  /** A state's value. */
  Object unwrap(S state);

  /** A value's state. */
  S wrap(Object value);

  /** A class from among those that hold the rules. */
  Class<?> author();

  /** Whether a value's state is a goal. */
  boolean isGoalValue(Object value);

  /** Adds the moves out of a value, or into it. */
  void push(Object value, boolean backward, Sink<Object, Object> sink);

  /** Hands the moves of one expansion to the engine. */
  final class Handing implements Sink<Object, Object> {
    private final Interner handles;
    private final Moves moves;
    private int move;

    Handing(Interner handles, Moves moves) {
      this.handles = handles;
      this.moves = moves;
    }

    @Override
    public void add(Object action, Object state, double cost) {
      moves.add(handles.handleOf(state), move++, cost);
    }

    @Override
    public void add(Object action, Object state) {
      moves.add(handles.handleOf(state), move++);
    }
  }
}
