package dev.statespace.internal.space;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.SuccessorSink;
import dev.statespace.internal.ActionNames;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A problem's rules over the objects that its author makes: its states, or the {@link BareValues}
 * in them. What the author's code throws comes out as an error that names the state.
 *
 * @param <S> the type of the states
 */
public final class ObjectRules<S extends State> {
  final Problem<S> problem;
  private final @Nullable SinkProblem<S> pushing;
  private final @Nullable BareValues<S> bare;

  @SuppressWarnings("unchecked") // A problem has one type of state.
  public ObjectRules(Problem<S> problem) {
    this.problem = problem;
    // Asked once, since testing for an interface that a class lacks is a search each time.
    bare = problem instanceof BareValues<?> values ? (BareValues<S>) values : null;
    pushing = bare == null && problem instanceof SinkProblem<S> sinking ? sinking : null;
  }

  public Object objectOf(S state) {
    return bare == null ? state : bare.unwrap(state);
  }

  @SuppressWarnings("unchecked") // The rules make only states.
  S stateOf(Object object) {
    return bare == null ? (S) object : bare.wrap(object);
  }

  /** The starts, or the goals for a backward search. */
  List<S> roots(boolean backward) {
    try {
      return List.copyOf(backward ? ((Reversible<S>) problem).goals() : problem.starts());
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(backward ? "asking for the goals" : "asking for the start", thrown);
    }
  }

  boolean isGoal(Object object) {
    try {
      return bare == null ? problem.isGoal(stateOf(object)) : bare.isGoalValue(object);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", stateOf(object), thrown);
    }
  }

  /** Appends the moves out of a state, or into it, without handles. */
  @SuppressWarnings("unchecked") // The list takes any state.
  void list(Object object, boolean backward, ChildList children) {
    try {
      if (bare != null) {
        bare.push(object, backward, children);
      } else if (pushing != null && !backward) {
        pushing.successors((S) object, (SuccessorSink<S>) (SuccessorSink<?>) children);
      } else {
        for (Successor<S> move : Faults.movesOf(problem, (S) object, backward)) {
          children.addObject(move.action(), move.state(), move.cost());
        }
      }
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, stateOf(object), backward, thrown);
    }
  }

  /** A solution's names for its actions. Those of bare values may be any objects, and are kept. */
  List<String> namesOf(List<Object> actions, boolean repeat) {
    ActionNames names = new ActionNames(actions, repeat);
    return bare == null ? List.copyOf(names) : names;
  }

  /** An empty list that shows what it is given to an observer. */
  ChildList newList(@Nullable BiConsumer<Object, Object> observer) {
    return new ChildList(new MoveCosts(problem.traits()), observer);
  }

  /** Words that name a state, to end a message with. */
  String at(Object object) {
    return Faults.at(problem, stateOf(object));
  }
}
