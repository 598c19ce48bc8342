package dev.statespace.internal.engine;

import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.store.Nodes;
import dev.statespace.internal.store.StateIds;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists the moves of a dense problem that may give a state a cheaper path. Most do not, and they
 * are dropped inside the problem's own loop, which is the one place where the JIT knows the
 * problem.
 */
final class DenseFilter implements Moves {
  private static final int FIRST_ROOM = 8;

  private final DenseProblem problem;
  private final StateIds ids;
  private final Nodes nodes;
  private final MoveBuffer<?> moves;
  private final MoveCosts costs;
  private final Meter meter;
  private final Estimator estimator;

  /** The heuristic, unless it is the stock zero, works on objects, or works from the parent's. */
  private final @Nullable PackedHeuristic heuristic;

  private long[] states = new long[FIRST_ROOM];
  private long[] indexes = new long[FIRST_ROOM];
  private double[] pathCosts = new double[FIRST_ROOM];
  private int[] numbers = new int[FIRST_ROOM];
  private int size;
  private int generated;

  private double parentCost;
  private boolean costOfOneIsLegal;

  DenseFilter(DenseProblem problem, StateIds ids, Nodes nodes, MoveBuffer<?> moves) {
    this.problem = problem;
    this.ids = ids;
    this.nodes = nodes;
    this.moves = moves;
    costs = moves.moveCosts();
    meter = moves.meter();
    estimator = moves.estimator();
    heuristic = estimator.incremental() == null ? estimator.direct() : null;
  }

  /** Lists and counts the moves of a state whose path costs so much, and gives the number kept. */
  int listMovesOf(long state, double cost) {

    parentCost = cost;
    size = 0;
    generated = 0;
    try {
      problem.successors(state, this);
    } catch (RuntimeException | Error thrown) {
      throw Faults.whileExpanding(problem, new Packed(state), false, thrown);
    }
    meter.generated += generated;
    moves.beginPacked(state);
    return size;
  }

  @Override
  public void add(long state, int move) {
    if (!costOfOneIsLegal) {
      costs.check(1);
      costOfOneIsLegal = true;
    }
    consider(state, move, parentCost + 1);
  }

  @Override
  public void add(long state, int move, double cost) {
    costs.check(cost);
    consider(state, move, parentCost + cost);
  }

  private void consider(long state, int move, double pathCost) {
    generated++;
    long index = problem.index(state);
    int known = ids.idAt(index);
    if (known < 0 || pathCost < nodes.cost(known)) {
      int at = size++;
      if (at == states.length) {
        grow();
      }
      states[at] = state;
      indexes[at] = index;
      pathCosts[at] = pathCost;
      numbers[at] = move;
    }
  }

  long state(int kept) {
    return states[kept];
  }

  long index(int kept) {
    return indexes[kept];
  }

  /** The cost of the whole path. */
  double cost(int kept) {
    return pathCosts[kept];
  }

  double estimate(int kept) {
    long state = states[kept];
    if (heuristic != null) {
      double estimate;
      try {
        estimate = heuristic.estimate(state);
      } catch (RuntimeException | Error thrown) {
        throw estimator.threw(state, thrown);
      }
      if (estimator.isReady(estimate)) {
        return moves.noted(state, null, estimate);
      }
    }
    return moves.estimateAfter(numbers[kept], state, null);
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * states.length);
    indexes = Arrays.copyOf(indexes, states.length);
    pathCosts = Arrays.copyOf(pathCosts, states.length);
    numbers = Arrays.copyOf(numbers, states.length);
  }
}
