package dev.statespace.internal.space;

import dev.statespace.Limit;
import dev.statespace.LimitException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.internal.Stop;
import dev.statespace.internal.wording.Numbers;
import java.util.List;

/** Turns what went wrong in a problem's code into an error that names the state and the action. */
public final class Faults {
  private static final int CYCLE_SHOWN = 30;

  private Faults() {}

  /** Words that name a state, to end a message with. */
  public static <S extends State> String at(Problem<S> problem, S state) {
    String picture;
    try {
      picture = problem.draw(state).stripTrailing();
    } catch (RuntimeException drawingFailed) {
      picture = String.valueOf(state);
    }
    return picture.contains("\n") ? " at the state\n" + picture + "\n" : " at the state " + picture;
  }

  /** What to throw for something that came out of a call to the problem's code at a state. */
  public static <S extends State> RuntimeException inPlugin(
      Problem<S> problem, String call, S state, Throwable thrown) {
    return isOurs(thrown) || thrown instanceof OutOfMemoryError || stopsEverySearch(thrown)
        ? inPlugin(call, thrown)
        : new ProblemException(call + " threw " + thrown + at(problem, state), thrown);
  }

  /** The same, where there is no state to name. A full heap is nobody's fault, and goes on up. */
  public static RuntimeException inPlugin(String call, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    if (isOurs(thrown)) {
      return (RuntimeException) thrown;
    }
    return stopsEverySearch(thrown)
        ? new Stop(((LimitException) thrown).limit())
        : new ProblemException(call + " threw " + thrown, thrown);
  }

  /** Whether a search inside the problem's code has met a limit that is not its own. */
  private static boolean stopsEverySearch(Throwable thrown) {
    return thrown instanceof LimitException inner
        && (inner.limit() == Limit.INTERRUPTED || inner.limit() == Limit.MEMORY);
  }

  /** The moves out of a state, or into it, as the problem lists them. */
  public static <S extends State> List<Successor<S>> movesOf(
      Problem<S> problem, S state, boolean backward) {
    List<Successor<S>> moves =
        backward ? ((Reversible<S>) problem).predecessors(state) : problem.successors(state);
    if (moves == null) {
      throw returnedNull(backward ? "predecessors" : "successors", at(problem, state));
    }
    return moves;
  }

  /** The error for a function that gave null in place of its moves. */
  public static ProblemException returnedNull(String function, String where) {
    return new ProblemException(
        function + " returned null" + where + "\nReturn an empty list where there is no move.");
  }

  /** Whether this is one of the framework's own signals or errors, which need no more words. */
  public static boolean isOurs(Throwable thrown) {
    return thrown instanceof Stop
        || thrown instanceof ProblemException
        || thrown instanceof UsageException
        || thrown instanceof EngineFailure
        || thrown instanceof CallerException;
  }

  /** What to throw for something that came out of the listing of a state's moves. */
  public static <S extends State> RuntimeException whileExpanding(
      Problem<S> problem, S state, boolean backward, Throwable thrown) {
    if (!(thrown instanceof BadCost || thrown instanceof BadEstimate)) {
      return inPlugin(problem, backward ? "predecessors" : "successors", state, thrown);
    }
    for (Successor<S> move : movesOf(problem, state, backward)) {
      if (!(thrown instanceof BadEstimate bad)) {
        requireLegalCost(problem, backward ? move.state() : state, move);
      } else if (move.state().equals(bad.state())) {
        return explain(bad, problem, " (reached by '" + move.action() + "')");
      }
    }
    return thrown instanceof BadEstimate bad
        ? explain(bad, problem, "")
        : new ProblemException("a move had an illegal cost" + at(problem, state));
  }

  /** Throws if a move's cost is illegal, or is not what the problem's traits say. */
  public static <S extends State> void requireLegalCost(
      Problem<S> problem, S from, Successor<S> move) {
    double cost = move.cost();
    String rule;
    boolean rewards = problem.traits().contains(Trait.REWARDS);
    if (!(Double.isFinite(cost) && (cost >= 0 || rewards))) {
      rule = rewards ? "a reward must be finite" : "a cost must be finite and zero or more";
    } else if (cost != 1 && problem.traits().contains(Trait.UNIT_COSTS)) {
      rule = "the problem declares UNIT_COSTS";
    } else if (cost != Math.rint(cost) && problem.traits().contains(Trait.WHOLE_COSTS)) {
      rule = "the problem declares WHOLE_COSTS";
    } else {
      return;
    }
    throw new ProblemException(
        rule
            + ", but '"
            + move.action()
            + (rewards ? "' earns " : "' costs ")
            + Numbers.format(cost)
            + at(problem, from));
  }

  /** An error that shows a cycle, whose last state is its first. */
  public static <S extends State> ProblemException cycle(
      String message, Problem<S> problem, List<S> states) {
    StringBuilder text = new StringBuilder(message).append(':');
    for (int step = 0; step < states.size(); step++) {
      if (step < CYCLE_SHOWN || step == states.size() - 1) {
        text.append(step == 0 ? "\n     " : "\n  -> ")
            .append(problem.drawOnOneLine(states.get(step)));
      } else if (step == CYCLE_SHOWN) {
        text.append("\n  -> (").append(states.size() - 1 - step).append(" more)");
      }
    }
    return new ProblemException(text.toString());
  }

  /** The error for an illegal estimate. {@code how} says how the search came to it, or is empty. */
  @SuppressWarnings("unchecked") // The state is this problem's.
  public static <S extends State> ProblemException explain(
      BadEstimate bad, Problem<S> problem, String how) {
    return new ProblemException(
        "an estimate must be zero or more, but the heuristic says "
            + Numbers.format(bad.estimate())
            + at(problem, (S) bad.state())
            + how);
  }
}
