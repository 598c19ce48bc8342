package dev.statespace.internal.space;

import dev.statespace.Dominance;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.SuccessorSink;
import dev.statespace.internal.ActionNames;
import dev.statespace.internal.records.Records;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A problem's rules over the objects that its author makes: its states, or the {@link BareValues}
 * in them. What the author's code throws comes out as an error that names the state.
 *
 * @param <S> the type of the states
 */
public final class ObjectRules<S extends State> {
  public final Problem<S> problem;
  public final @Nullable Dominance<S> dominance;
  private final @Nullable Function<S, ?> distinctBy;
  private final @Nullable SinkProblem<S> pushing;
  private final @Nullable BareValues<S> bare;

  @SuppressWarnings("unchecked") // A problem has one type of state.
  public ObjectRules(Problem<S> problem) {
    this.problem = problem;
    // Asked once, since testing for an interface that a class lacks is a search each time.
    bare = problem instanceof BareValues<?> values ? (BareValues<S>) values : null;
    pushing = bare == null && problem instanceof SinkProblem<S> sinking ? sinking : null;
    dominance = problem.dominance().orElse(null);
    distinctBy = problem.distinctBy().orElse(null);
    if (distinctBy != null) {
      requireValues("the key of distinctBy", distinctBy);
    }
  }

  /** Whether states have keys other than themselves. */
  public boolean hasKeys() {
    return distinctBy != null;
  }

  /** The value that is equal for two objects if they are one state to a search. */
  public Object keyOf(Object object) {
    if (distinctBy == null) {
      return object;
    }
    try {
      return Objects.requireNonNull(distinctBy.apply(stateOf(object)), "a key must not be null");
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "distinctBy", stateOf(object), thrown);
    }
  }

  /** Throws if a function gives things that are not compared by value, and so would merge none. */
  void requireValues(String what, Function<? super S, ?> function) {
    for (S start : roots(false).stream().limit(1).toList()) {
      try {
        Object one = function.apply(start);
        Object again = function.apply(start);
        if (one == null || !one.equals(again)) {
          String why = one == null ? "It is null." : Records.whyUnequal(one, again);
          throw new ProblemException(
              what
                  + " must be a value that equals itself when it is made again"
                  + Faults.at(problem, start)
                  + "\n"
                  + why);
        }
      } catch (RuntimeException | Error thrown) {
        throw Faults.inPlugin(problem, what, start, thrown);
      }
    }
  }

  /** Throws if asking for the starts twice gives states that are not equal. */
  public void requireRepeatableStarts() {
    List<Object> first = keysOf(problem.starts());
    List<Object> again = keysOf(problem.starts());
    if (!first.isEmpty() && !again.isEmpty() && !new HashSet<>(again).contains(first.get(0))) {
      throw new ProblemException(
          "asking for the start twice gives unequal states\n"
              + Records.whyUnequal(first.get(0), again.get(0)));
    }
  }

  /** Throws if listing a state's successors twice gives states that are not equal. */
  void requireRepeatable(S state) {
    List<Successor<S>> moves = List.copyOf(problem.successors(state));
    List<Object> first = keysOf(moves.stream().map(Successor::state).toList());
    List<Object> again = keysOf(problem.successors(state).stream().map(Successor::state).toList());
    Set<Object> known = new HashSet<>(again);
    for (int i = 0; i < Math.min(first.size(), again.size()); i++) {
      if (!known.contains(first.get(i))) {
        throw new ProblemException(
            "making the move '"
                + moves.get(i).action()
                + "' twice gives unequal states"
                + Faults.at(problem, state)
                + "\n"
                + Records.whyUnequal(first.get(i), again.get(i)));
      }
    }
  }

  private List<Object> keysOf(List<S> states) {
    List<Object> keys = new ArrayList<>();
    for (S state : states) {
      keys.add(keyOf(objectOf(state)));
    }
    return keys;
  }

  /** The problem's bound on the rewards from an object on. */
  public double atMost(Object object) {
    try {
      return problem.atMost(stateOf(object));
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "atMost", stateOf(object), thrown);
    }
  }

  public Object objectOf(S state) {
    return bare == null ? state : bare.unwrap(state);
  }

  @SuppressWarnings("unchecked") // The rules make only states.
  public S stateOf(Object object) {
    return bare == null ? (S) object : bare.wrap(object);
  }

  /** The starts, or the goals for a backward search. */
  public List<S> roots(boolean backward) {
    try {
      return List.copyOf(backward ? ((Reversible<S>) problem).goals() : problem.starts());
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(backward ? "asking for the goals" : "asking for the start", thrown);
    }
  }

  public boolean isGoal(Object object) {
    try {
      return bare == null ? problem.isGoal(stateOf(object)) : bare.isGoalValue(object);
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin(problem, "isGoal", stateOf(object), thrown);
    }
  }

  /** Appends the moves out of a state, or into it, without handles. */
  @SuppressWarnings("unchecked") // The list takes any state.
  public void list(Object object, boolean backward, ChildList children) {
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
  public ChildList newList(@Nullable BiConsumer<Object, Object> observer) {
    return new ChildList(new MoveCosts(problem.traits()), observer);
  }

  /** Words that name a state, to end a message with. */
  public String at(Object object) {
    return Faults.at(problem, stateOf(object));
  }
}
