package dev.statespace.internal.engine;

import dev.statespace.Costs;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path played against the problem's rules, through the object view that the author wrote.
 *
 * @param <S> the type of the states
 */
public final class Replay<S extends State> {

  private final Solution<S> solution;
  private final double[] moveCosts;

  /** A path that must end at a goal. */
  Replay(Problem<S> problem, List<S> path) {
    this(problem, path, null);
    S last = path.get(path.size() - 1);
    if (!problem.isGoal(last)) {
      throw new ProblemException("the path found ends short of a goal" + Faults.at(problem, last));
    }
  }

  /**
   * A path to any state.
   *
   * @param places each move's place among its state's successors; with null, the cheapest of the
   *     moves that join two states is taken
   */
  public Replay(Problem<S> problem, List<S> path, int @Nullable [] places) {
    if (path.isEmpty() || !problem.starts().contains(path.get(0))) {
      Faults.requireRepeatableStarts(problem);
      throw new ProblemException("the path found does not begin at a start");
    }
    List<S> states = List.copyOf(path);
    List<String> actions = new ArrayList<>(states.size());
    moveCosts = new double[states.size()];
    double cost = 0;
    for (int i = 1; i < states.size(); i++) {
      Successor<S> move =
          cheapestMove(
              problem, states.get(i - 1), states.get(i), places == null ? -1 : places[i - 1]);
      actions.add(move.action());
      moveCosts[i] = move.cost();
      cost += move.cost();
    }
    if (Double.isInfinite(cost)) {
      throw new ProblemException(
          "the path found costs more than the largest double; use smaller costs");
    }
    solution = new Solution<>(states, actions, cost);
  }

  /** The path, with its actions and its cost. */
  public Solution<S> solution() {
    return solution;
  }

  /** Whether the heuristic says more, anywhere on the path, than the rest of the path costs. */
  public boolean disproves(Heuristic<S> heuristic) {
    double soFar = 0;
    for (int i = 0; i < moveCosts.length && !Estimator.isNone(heuristic); i++) {
      soFar += moveCosts[i];
      double total = soFar + heuristic.estimate(solution.states().get(i));
      if (Costs.isLess(solution.cost(), total, Estimator.ANY_LENGTH)) {
        return true;
      }
    }
    return false;
  }

  private static <S extends State> Successor<S> cheapestMove(
      Problem<S> problem, S from, S to, int place) {
    List<Successor<S>> moves = problem.successors(from);
    Successor<S> cheapest = null;
    for (Successor<S> move :
        place < 0 || place >= moves.size() ? moves : List.of(moves.get(place))) {
      if (move.state().equals(to) && (cheapest == null || move.cost() < cheapest.cost())) {
        cheapest = move;
      }
    }
    if (cheapest == null) {
      Faults.requireRepeatable(problem, from);
      throw new ProblemException(
          "the path found makes a move that the rules do not list"
              + Faults.at(problem, from)
              + " and arrives"
              + Faults.at(problem, to)
              + "\nStates must not change, and predecessors must mirror successors.");
    }
    Faults.requireLegalCost(problem, from, cheapest);
    return cheapest;
  }
}
