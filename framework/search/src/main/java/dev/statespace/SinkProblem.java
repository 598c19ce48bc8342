package dev.statespace;

import java.util.ArrayList;
import java.util.List;

/**
 * A problem that pushes each successor to the engine instead of returning a list. It is faster,
 * since the list is never made, and the JIT can often do without a small record too.
 *
 * @param <S> the type of the states
 */
public interface SinkProblem<S extends State> extends Problem<S> {
  /** Adds each move that can be made from a state. */
  void successors(S state, SuccessorSink<S> sink);

  @Override
  default List<Successor<S>> successors(S state) {
    List<Successor<S>> moves = new ArrayList<>();
    successors(state, (action, next, cost) -> moves.add(new Successor<>(action, next, cost)));
    return moves;
  }
}
